export interface Settings {
  targets: TargetSettings[];
  comparisons: Comparison[];
  /** `FILE[#column]`, as are the queries. */
  data?: string;
  queries?: string;
}
