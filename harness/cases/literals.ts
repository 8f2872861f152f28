import type { Ranges } from '../../ts-ref/reference/unicode.ts';

/** What is written out in the code under test, in the order of the source. Cases are aimed at these. */
export interface Literals {
  numbers: number[];
  texts: string[];
  /** Of code points: a class in a regular expression, or a range of characters or numbers. */
  ranges: Ranges;
}
