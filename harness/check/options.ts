/** What to check. With none of `swift`, `ts` and `command`, it is the shipped libraries. */
export interface Selection {
  /** Files, folders or a SwiftPM package's target, which form one module. */
  swift: string[];
  /** A Swift expression of `a` and `b`. */
  call?: string;
  /** `FILE` or `FILE#export`. */
  ts?: string;
  /** A shell command that speaks the protocol. */
  command?: string;
  /** The SSH destination on which Swift is built and run. */
  host?: string;
}

export interface ExplainOptions extends Selection {
  /** The spec folder. */
  spec: string;
  /** From a target's own error names to the contract's kinds. */
  errors: Record<string, string>;
}

export interface CheckOptions extends ExplainOptions {
  /** False leaves out the cases that the contract refuses. */
  limits: boolean;
  allowDrift: boolean;
  /** Empty means all. */
  suites: string[];
  seed: number;
  /** How many cases each random generator makes. */
  runs: number;
  /** Adds each shrunk failure to the fixtures. */
  save: boolean;
}

/** The options in force that excuse something, as typed. */
export function waiversOf({ allowDrift, limits }: CheckOptions): string[] {
  return [allowDrift ? '--allow-drift' : [], limits ? [] : '--no-limits'].flat();
}

/** Fixed, so that a gate never flakes. */
export const DEFAULT_SEED = 1;
export const DEFAULT_RUNS = 1000;

/** Told what a run is doing, many times a second. */
export type Progress = (status: { activity: string; cases: number }) => void;
