import type { Ranges } from './unicode.ts';

/** What spec/contract.yaml says. */
export interface Contract {
  version: number;
  unicode: string;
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
