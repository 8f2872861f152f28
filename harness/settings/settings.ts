import type { TargetSettings } from '../targets/target.ts';
import type { Comparison } from './comparisons.ts';
export interface Settings {
  targets: TargetSettings[];
  comparisons: Comparison[];
  /** `FILE[#column]`, as are the queries. */
  data?: string;
  queries?: string;
}
