import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Dice } from '../generators/dice.ts';
import type { Letters } from './letters.ts';

/** Two texts, each cut into letters. */
export type Sides = [string[], string[]];

/** All that a change may draw on. */
export interface Stock extends Dice, Letters {
  contract: Contract;
  /** A length at which the code, or the contract, may do something else. Short ones come most. */
  length(): number;
  /** Another case that ran the same branch, or any. */
  sample(): Sides;
}

/** In UTF-16 units. A pile of marks is slow to read, and says no more for coming often. */
export const LONGEST_REPEATED = 16;

export const isSeparator = (letter: string) => /^[\0-/:-@[-`{-~\u3000-\u3002]/.test(letter);

/** An index from 0 to the length. The ends come often, as they are special to much code. */
export function placeIn({ length }: unknown[], { between }: Dice): number {
  return [0, Math.max(0, length - 1), length][between(0, 9)] ?? between(0, length);
}

/** What brings a text to a telling length, or is of that length itself: a run, a repeat, or letters of its kind. */
export function filler(letters: string[], { length, pick, between, akin }: Stock): string[] {
  const count = pick([length(), length() - letters.length]);
  const start = between(0, letters.length);
  const pattern = letters
    .slice(start, start + pick([1, between(1, 8), letters.length]))
    .filter((letter) => letter.length <= LONGEST_REPEATED);
  const vary = pick([(letter: string) => letter, akin]);
  return Array.from({ length: count }, (_, index) => vary(pattern[index % pattern.length] ?? 'a'));
}

export function renamed(letters: string[], old: string, name: string): string[] {
  return letters.map((letter) => (letter === old ? name : letter));
}
