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
  limits: Limits;
  preprocessing: { version: number; accents: AccentRule[] };
  search: { maxDistance: number; limit: number; budget: Budget };
}

export interface Limits {
  bytes: number;
  characters: number;
  cells: number;
}

/** `marks` are accents on any base that is in `scripts` or `bases`, and not in `except`. */
export interface AccentRule {
  scripts: string[];
  bases: Ranges;
  except: Ranges;
  marks: Ranges;
}

export interface Budget {
  candidates: number;
  cells: number;
}

/** "Not computed". It is a value here, where the libraries throw, so that it costs no stack trace. */
export type Refusal = 'inputLimit' | 'workLimit' | 'badOption';

export function areCounts(...options: number[]): boolean {
  return options.every((option) => option >= 0 && Math.floor(option) === option);
}
