import type { selectGroups } from '../cases/select.ts';
import type { Patience } from '../protocol/pace.ts';
import type { Plan } from '../settings/resolve.ts';

export interface CheckOptions extends Plan {
  command: 'check' | 'compare';
  /** The flags that said what to check, as they were typed. */
  flags: string[];
  /** Empty means all. */
  suites: string[];
  seed: number;
  /** How many cases each random generator makes. */
  runs: number;
  /** Adds each shrunk failure to the fixtures. */
  save: boolean;
  /** Records the differences of each comparison as known. */
  accept?: boolean;
  /** Chooses the cases. The default is the suites that are named. */
  select?: typeof selectGroups;
  patience?: Patience;
  /** How long to go on looking for other faults once a target has failed. */
  secondsAfterFailure?: number;
  /** How long a ranking has for the team's queries. */
  rankingSeconds?: number;
}

export type RunOptions = CheckOptions & { patience: Patience };

/** Fixed, so that a gate never flakes. */
export const DEFAULT_SEED = 1;
export const DEFAULT_RUNS = 1000;

/** Told what a run is doing, many times a second. */
export type Progress = (status: { activity: string; cases: number }) => void;
