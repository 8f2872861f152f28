import { pairsOf, range, spread, textsOver } from '../cases/generators/enumerate.ts';

/** A case's texts, each cut into pieces: characters, or scalars. */
type Pieces = string[][];

/** Each pass proposes simpler texts, the boldest first. */
export const PASSES: ((texts: Pieces) => Iterable<Pieces>)[] = [
  withoutStretches,
  withPlainStretches,
  withPiecesRenamed,
  withoutOneFromEach,
];

const PLAIN = ['a', 'b', 'c'];
const PLACES = 24;
const SHORT = 12;
const TINY = 4;

/**
 * Every pair of a few letters, the simplest first, for a short pair from which no single step leads down.
 * A pair that needs other text, or is tiny already, gets none: it would only slip to another fault.
 */
export function tinyPairsFor(texts: string[]): string[][] {
  const longest = Math.max(...texts.map(({ length }) => length));
  if (texts.length !== 2 || longest <= TINY || longest > SHORT || /[^a-z]/.test(texts.join(''))) return [];
  // Of pairs that differ only in the names of their letters, one will do.
  const isInOrder = (pair: string[]) => PLAIN.join('').startsWith([...new Set(pair.join(''))].join(''));
  return Array.from(pairsOf(textsOver(PLAIN, TINY).slice(1)), ({ a, b }) => [a, b])
    .filter((pair) => isInOrder(pair) && isSimpler(pair, texts))
    .sort(bySimplicity);
}

/** Shrinking only ever goes down in this order, so it ends: fewer scalars, and then plainer ones. */
export function isSimpler(texts: string[], than: string[]): boolean {
  return bySimplicity(texts, than) < 0;
}

function bySimplicity(x: string[], y: string[]): number {
  const [first, second] = [weigh(x), weigh(y)];
  return first.scalars - second.scalars || first.oddness - second.oddness;
}

function weigh(texts: string[]): { scalars: number; oddness: number } {
  const scalars = [...texts.join('')];
  const oddnessOf = (scalar: string) => (PLAIN.includes(scalar) ? PLAIN.indexOf(scalar) : PLAIN.length);
  return { scalars: scalars.length, oddness: scalars.reduce((sum, scalar) => sum + oddnessOf(scalar), 0) };
}

/** The whole, then each half, each quarter and so on. Small stretches of a long text are sampled. */
function* stretches(length: number): Generator<[start: number, size: number]> {
  for (let size = length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    const steps = spread(range(0, Math.ceil(length / size) - 1), PLACES);
    for (const step of steps) yield [step * size, size];
  }
}

/** Applies `change` to all texts in step, counted from either end, and then to each alone. */
function* changing(texts: Pieces, change: (pieces: string[], start: number, size: number) => string[]) {
  for (const [start, size] of stretches(Math.max(...texts.map(({ length }) => length)))) {
    yield texts.map((pieces) => change(pieces, start, size));
    yield texts.map((pieces) => change(pieces.toReversed(), start, size).reverse());
    for (const [index, pieces] of texts.entries()) {
      if (start < pieces.length) yield texts.with(index, change(pieces, start, size));
    }
  }
}

function withoutStretches(texts: Pieces) {
  return changing(texts, (pieces, start, size) => pieces.toSpliced(start, size));
}

function* withPlainStretches(texts: Pieces) {
  for (const letter of PLAIN.slice(0, 2)) {
    yield* changing(texts, (pieces, start, size) => [...pieces].fill(letter, start, start + size));
  }
}

/** Renaming a piece everywhere keeps which pieces are equal. */
function* withPiecesRenamed(texts: Pieces) {
  for (const old of spread([...new Set(texts.flat())], PLACES)) {
    for (const name of ['', ...PLAIN])
      yield texts.map((pieces) => pieces.map((piece) => (piece === old ? name : piece)));
  }
}

/** Removes a match or a substitution that is off the diagonal. */
function* withoutOneFromEach(texts: Pieces) {
  const [first, second = []] = texts;
  if (first.length > SHORT || second.length > SHORT) return;
  for (const i of first.keys()) {
    for (const j of second.keys()) yield texts.with(0, first.toSpliced(i, 1)).with(1, second.toSpliced(j, 1));
  }
}
