import type { Location, Problem } from '../problem.ts';

/** The one outcome of a check. Every report renders this, and `--json` is this as it stands. */
export interface Result {
  version: 1;
  verdict: 'pass' | 'fail' | 'error';
  /** Distinct cases compared. */
  cases: number;
  seconds: number;
  run: RunRecord;
  targets: TargetSummary[];
  suites: SuiteSummary[];
  failures: Failure[];
  drift: Drift[];
  comparisons: ComparisonSummary[];
  /** Each case from the team's own data on which targets differ, the most telling first. */
  differences: Difference[];
  /** The first line of each branch of the team's code that no case ran. */
  unreached: (Required<Location> & { target: string })[];
  /** Why something could not be checked. */
  errors: Problem[];
  /** What did not run, in words that follow "Not run:". */
  skipped: string[];
  /** The options in force that excuse something, as typed: `--allow-drift`, `--no-limits`. */
  waivers: string[];
  /** The files that `--save` and `--accept` wrote. */
  saved?: string;
}

export interface RunRecord {
  seed: number;
  runs: number;
  node: string;
  os: string;
  /** Absent outside a git repository. */
  commit?: string;
  /** Absent when the spec could not be read. */
  contract?: { version: number; unicode: string; metric: string; unit: string; directory: string };
}

export interface TargetSummary {
  /** Unique in a run. */
  name: string;
  /** The files that were checked, or the command. */
  files: string[];
  /** The compiler or runtime, and the OS that it ran on. */
  runtime: string;
  /** What was evaluated, and where its function is declared. */
  calls?: { expression: string; location?: Location }[];
  /** Sentences, such as what was left out of the build. */
  notes?: string[];
  waivers?: string[];
  /** Whether `unreached` speaks for it. */
  isMeasured?: boolean;
}

export interface SuiteSummary {
  name: string;
  /** By target name. A target that took no part in the suite is absent. */
  tallies: Record<string, Tally>;
}

export interface Tally {
  /** Includes those that failed or drifted. */
  checked: number;
  failed: number;
  drifted: number;
  accepted?: number;
}

export interface ComparisonSummary {
  name: string;
  /** The name of its tallies. */
  suite: string;
  /** The first is the reference. */
  targets: string[];
  /** Of each file's distinct lines: how many differ as typed, and how many more only once varied. Accepted differences count only if none fails. */
  files: { kind: 'rows' | 'queries'; file: string; lines: number; asTyped: number; varied: number }[];
  /** False after a crash, a hang or an error. */
  isWhole: boolean;
  /** Present if a slow ranking was not asked every query. */
  queries?: { asked: number; of: number };
  /** Sentences on which cases were run. */
  notes: string[];
  /** Sentences on how the place where a target ran is unlike the one where it is used. */
  caveats: string[];
  /** Accepted differences that were not found again. */
  gone: { target: string; cause: string; count: number }[];
}

export interface Difference {
  comparison: string;
  /** Raw text, unshrunk. */
  inputs: string[];
  options: string[];
  /** By target name: a value as JSON, or else an error. */
  answers: Record<string, string>;
  /** For lists: where they first differ, counted from 1, and what each has there. */
  firstPlace?: { place: number; answers: Record<string, string> };
  /** Of the query, then of the row. */
  locations: Location[];
  /** False for a typo or another spelling of a line. */
  isAsTyped: boolean;
  cause: string;
  status: 'new' | 'changed' | 'accepted';
}

/** One case with everyone's answer: the view that failures, drift and `explain` share. */
export interface ShownCase {
  operation: string;
  /** Raw text: a report must escape it. */
  inputs: string[];
  /** One for each input: `a`, `b`, `query`. */
  labels: string[];
  /** Each input, split into the contract's characters. */
  characters: string[][];
  /** The case's other arguments, in words: `at most 2`. */
  options: string[];
  /** Whose answer is expected. The default is the contract's. */
  reference?: string;
  /** The reference's answer, in words: `2`, `workLimit`. */
  expected: string;
  /** In words too, by target name. They can hold whatever a target wrote. */
  answers: Record<string, string>;
  /** A cheapest way from `a` to `b`, when the contract gives a distance. */
  edits?: Edit[];
}

export interface Edit {
  kind: 'keep' | 'substitute' | 'insert' | 'delete' | 'swap';
  /** Empty for an insertion. */
  a: string;
  /** Empty for a deletion. */
  b: string;
}

export type FailureKind =
  | 'wrong-answer'
  | 'missing-refusal'
  | 'unexpected-refusal'
  | 'wrong-refusal'
  | 'unknown-error'
  | 'never-refuses'
  | 'difference'
  | 'crash'
  | 'hang'
  | 'memory'
  | 'protocol'
  | 'startup';

/** One target's mismatches of one cause, shown by the smallest. With no case to blame, `inputs` is empty. */
export interface Failure extends ShownCase {
  kind: FailureKind;
  /** A few words: `wrong distance`. */
  title: string;
  target: string;
  /** The suite that found it first. */
  suite: string;
  /** How many cases failed this way. */
  count: number;
  /** The name of the rule in CONTRACT.md. */
  rule?: string;
  /** A sentence that names a known mistake which gives the same answers. */
  cause?: string;
  /** What to change, in the target's language. */
  cure?: string;
  /** Anything more, such as the target's last words. Raw text, perhaps of several lines. */
  details: string[];
  /** Where it stopped, or else the function that was called. */
  location?: Location;
  /** The written fixture that is this very case, with its place. */
  fixture?: string;
  /** A shell command that repeats it, already quoted, in printable ASCII. */
  again?: string;
}

/** Mismatches in one script that the target's runtime explains, its Unicode not being the contract's. */
export interface Drift extends ShownCase {
  target: string;
  /** Unicode's name for the script, or `Emoji`, `Common` or `Mixed`; or else `EQUALITY_SHORTCUT`. */
  script: string;
  count: number;
  isWaived: boolean;
  /** The share of the team's rows in this script, or else of real words, that it counts differently. */
  affected?: { share: number; of: 'rows' | 'words' };
  again?: string;
}

/** Stands for a script where the cause is a shortcut for texts that the language finds equal. */
export const EQUALITY_SHORTCUT = 'a == b shortcut';

/** What `edit-parity explain` shows. */
export interface Explanation extends ShownCase {
  rule: string;
  findings: { target: string; verdict: 'agrees' | 'drifts' | 'fails'; cause?: string; details: string[] }[];
}
