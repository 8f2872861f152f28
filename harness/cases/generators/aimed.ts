import type { Pair } from '../../operations/distance.ts';
import { LOWER_CASE } from './alphabets.ts';
import type { Dice } from './dice.ts';
import { EDITS, edited, framed, pairOf } from './edits.ts';
import { bothWays } from './enumerate.ts';
import { distinctLetters } from './long-texts.ts';

type Shape = (letters: string[], dice: Dice) => Pair[];

const SHORT = [...'<xy>'];

/** Pairs in which one text has as many letters as were given, or one character as many marks. */
export const NARROW_SHAPES: Shape[] = [
  (letters) => [pairOf(letters, SHORT), pairOf(SHORT, letters), pairOf(letters, [])],
  (letters) => [pairOf(letters.with(-1, '+'), ['+']), pairOf(['+'], letters.with(-1, '+'))],
  ({ length }) => [pairOf(distinctLetters(length), distinctLetters(2, length - 1))],
  ({ length }) => [{ a: `q${'\u0301'.repeat(length - 1)}\u0300`, b: `q${'\u0301'.repeat(length)}` }],
  // A character of several units, across that offset.
  (letters) =>
    ['\r\n', 'e\u0301', '\u{1F1E9}\u{1F1EA}'].map((last) => pairOf([...letters.with(-1, last), 'z'], SHORT)),
];

/** Pairs in which the count of the letters is both lengths, the distance, a shared end, a shift or a run. */
export const SQUARE_SHAPES: Shape[] = [
  (letters, { draw }) => [pairOf(letters, draw(LOWER_CASE, letters.length))],
  (letters) => [pairOf(letters, [...letters.slice(1), '+'])],
  (letters) => [pairOf(letters, letters.with(-1, '+')), pairOf(letters, letters)],
  ({ length }) => [pairOf(distinctLetters(length), distinctLetters(length, length))],
  ({ length }) => [pairOf(distinctLetters(length), distinctLetters(length).reverse())],
  (letters) => [
    pairOf([...letters, ...'abc'], [...letters, ...'bca']),
    pairOf([...'abc', ...letters], [...'bca', ...letters]),
    framed(letters, letters),
  ],
  ({ length }) => [{ a: 'a'.repeat(length), b: 'a'.repeat(length + 1) }],
  ...EDITS.map(
    (edit): Shape =>
      (letters, { between }) => [pairOf(letters, edited(letters, edit, between(0, letters.length - 1), '+'))],
  ),
  ({ length }) => {
    const [body, gap] = [distinctLetters(length + 2), Array(length).fill('+')];
    return [pairOf([...gap, ...body], [...body, ...gap]), pairOf([...body, ...gap], [...gap, ...body])];
  },
];

/** `larger` is a length. `smaller` is the other length, their difference, a place, or a count of changes. */
export function shapesOfTwo(larger: number, smaller: number, dice: Dice): Pair[] {
  const letters = dice.draw(LOWER_CASE, larger);
  const at = dice.between(0, larger - smaller);
  const part = letters.slice(at, at + smaller);
  return [
    pairOf(letters, dice.draw(LOWER_CASE, smaller)),
    pairOf(part, letters),
    pairOf(letters, letters.toSpliced(at, smaller)),
    pairOf(letters, letters.toSpliced(at, smaller, ...distinctLetters(smaller))),
    pairOf(letters, letters.toSpliced(at, smaller, ...part.slice(1), part[0])),
    pairOf(letters, [...letters.slice(smaller), ...letters.slice(0, smaller)]),
    pairOf(letters, edited(letters, dice.pick(EDITS), smaller - 1, '+')),
    // The best path runs along the edge of a band of that width, and costs one more than the width.
    ...[0, at].flatMap((start) =>
      bothWays(letters.join(''), letters.toSpliced(start, smaller + 1, '+').join('')),
    ),
  ];
}

/** Splitting a character takes about as long as this many cells of the table. */
const CELLS_PER_UNIT = 30;

/** In cells, roughly. No table is larger than `mostCells`. */
export const costOf = ({ a, b }: Pair, mostCells = Infinity) =>
  Math.min(a.length * b.length, mostCells) + CELLS_PER_UNIT * (a.length + b.length);

/** Those of the pairs that fit, in turn, into so many cells. */
export function* affordable(pairs: Iterable<Pair>, cells: number): Generator<Pair> {
  let left = cells;
  for (const pair of pairs) {
    const cost = costOf(pair);
    if (cost > left) continue;
    left -= cost;
    yield pair;
  }
}
