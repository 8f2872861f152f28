import type { Limits } from '../../../ts-ref/reference/contract.ts';
import type { Ranges } from '../../../ts-ref/reference/unicode.ts';
import type { Literals } from '../literals.ts';
import { LAST_SCALAR, spread } from './enumerate.ts';

/** The literals of the code under test, by what each might mean. Each list is sampled evenly if it is long. */
export interface Dictionary {
  /** Whole, positive and rising, as are the lengths. */
  numbers: number[];
  lengths: number[];
  texts: string[];
  /** Each range, each two in a row, and all of them, since a test of a character often has several. */
  alphabets: Ranges[];
}

const MOST = { numbers: 128, lengths: 24, texts: 64, ranges: 16 };
const LONGEST_LENGTH = 2 ** 16;
const LONGEST_TEXT = 40;

export function dictionaryOf(literals: Literals, limits: Limits): Dictionary {
  const written = [...new Set(literals.numbers.map(Math.abs))].filter(
    (n) => Number.isSafeInteger(n) && n > 0,
  );
  const numbers = written.toSorted((x, y) => x - y);
  const longest = Math.min(limits.characters, limits.bytes, LONGEST_LENGTH);
  const texts = [...new Set(literals.texts)].filter(({ length }) => length > 0 && length <= LONGEST_TEXT);
  return {
    numbers: spread(numbers, MOST.numbers),
    lengths: spread(
      numbers.filter((number) => number > 1 && number <= longest),
      MOST.lengths,
    ),
    texts: spread(texts, MOST.texts),
    alphabets: alphabetsOf(literals.ranges, written),
  };
}

function alphabetsOf(ranges: Ranges, numbers: number[]): Ranges[] {
  // Comparisons write a range as two numbers in a row, or as the one that it stays below.
  const scalars = numbers.filter((number) => number >= 0x7e && number <= LAST_SCALAR + 1);
  const between: Ranges = scalars.slice(1).map((last, index) => [scalars[index], last]);
  const below: Ranges = scalars.map((end) => [0, end - 1]);
  const [stated, ...implied] = [ranges, between, below].map((list) => {
    const valid = list.filter(([first, last]) => first >= 0 && first <= last && last <= LAST_SCALAR);
    return spread([...new Map(valid.map((range) => [range.join(), range])).values()], MOST.ranges);
  });
  return [
    ...[stated, ...implied].flat().map((range) => [range]),
    ...stated.slice(1).map((range, index) => [stated[index], range]),
    ...(stated.length > 2 ? [stated] : []),
  ];
}
