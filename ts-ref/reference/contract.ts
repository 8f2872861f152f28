import type { Ranges, Unicode } from './unicode.ts';

/** All that decides an answer. A caller's own limits, drift and known mistakes are each a changed copy of one. */
export interface Contract extends Values {
  /** Splits a text into characters, spelt as they were given. */
  characters(text: string): string[];
  /** The same, spelt so that two are the same character just when they are `===`. */
  split(text: string): readonly (string | number)[];
}

/** What spec/contract.yaml says, with the data of its Unicode version. */
export interface Values {
  version: number;
  unicode: Unicode;
  metric: Metric;
  unit: Unit;
  limits: Limits;
  preprocessing: { version: number; accents: AccentRule[]; replacements: Replacements };
  search: { metric: Metric; maxDistance: number; charactersPerTypo?: number; limit: number; budget: Budget };
}

/** `osa` is optimal string alignment: a swap of neighbours is one edit, and neither is edited again. */
export const METRICS = ['levenshtein', 'osa'] as const;
export type Metric = (typeof METRICS)[number];

/** What counts as one character. */
export const UNITS = ['grapheme', 'scalar', 'utf16'] as const;
export type Unit = (typeof UNITS)[number];

/** One that the contract leaves out is `Infinity`. */
export interface Limits {
  bytes: number;
  characters: number;
  cells: number;
}

export const NO_LIMITS: Limits = { bytes: Infinity, characters: Infinity, cells: Infinity };

/** `marks` are accents on any base that is in `scripts` or `bases`, and not in `except`. */
export interface AccentRule {
  scripts: string[];
  bases: Ranges;
  except: Ranges;
  marks: Ranges;
}

/** What each scalar becomes, which may be nothing. Both sides are in Form D, and no result holds a key. */
export type Replacements = Record<number, number[]>;

export interface Budget {
  candidates: number;
  cells: number;
}

/** "Not computed". It is a value here, where the libraries throw, so that it costs no stack trace. */
export type Refusal = 'inputLimit' | 'workLimit' | 'badOption';

export function areCounts(...options: number[]): boolean {
  return options.every((option) => option >= 0 && Math.floor(option) === option);
}
