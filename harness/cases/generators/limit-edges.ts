/** Pairs just under, at and just over each of the sizes, which must be finite. */
import type { Contract, Limits } from '../../../ts-ref/reference/contract.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import { limitFixtures } from '../../spec/derived/limits.ts';
import { CHARACTERS, CLASS_SAMPLES, LOOK_ALIKES, SEPARATORS } from './alphabets.ts';
import { bothWays, range, spread } from './enumerate.ts';
import { textOfBytes, textOfLength } from './long-texts.ts';
import { isAffordable, largestSquare } from './sizes.ts';

const AROUND = [-1, 0, 1];

export function* aroundCharacters({ characters }: Limits, contract: Contract) {
  for (const count of [...AROUND.map((offset) => characters + offset), 2 * characters]) {
    for (const unit of CHARACTERS)
      for (const partner of ['', 'x', unit]) yield* bothWays(textOfLength(count, unit, contract), partner);
  }
}

/** Whatever might go uncounted, or count twice, is what takes a text to the limit or over it. */
export function* oddCharacters({ characters }: Limits) {
  const odd = new Set([...SEPARATORS, ...Object.values(CLASS_SAMPLES), ...LOOK_ALIKES.flat()]);
  for (const [index, character] of [...odd].entries()) {
    for (const others of [characters - 1, characters]) {
      const filler = 'a'.repeat(others);
      yield bothWays(index % 4 < 2 ? filler + character : character + filler, 'x')[index % 2];
    }
  }
}

export function* aroundBytes({ bytes, characters }: Limits) {
  // Marks of 2, 3 and 4 bytes; one that grows when decomposed; plain scalars of 1 to 4 bytes.
  const units = [...'\u0301\u20D0\u{1D167}\u0344a\u00E9构\u{1F600}'];
  // What another encoding, an escape or a clean-up would make longer or shorter.
  const bases = ['\u00E9', '\uD800', '\uFEFFq', '\r\nq', '\0q', ' "\\%&q', '\u0130', '\uFB03', '\uD55C'];
  const marksEach = Math.ceil(bytes / characters);
  for (const size of [...AROUND.map((offset) => bytes + offset), bytes + 64]) {
    const texts = [
      ...units.map((unit) => textOfBytes(size, unit)),
      ...bases.map((base) => textOfBytes(size, '\u0301', base)),
      textOfBytes(size, `e${'\u0301'.repeat(marksEach)}`),
    ];
    for (const text of texts) for (const partner of ['', 'x']) yield* bothWays(text, partner);
    yield { a: texts[0], b: texts[0] };
    yield { a: texts[0], b: textOfBytes(size, '\u0301', 'z') };
  }
}

/** Code that counts bytes by hand goes wrong where a scalar's width changes, or at a power of two near there. */
export function* scalarWidths({ bytes }: Limits) {
  const edges = [0x80, 0x100, 0x800, 0x1000, 0x8000, 0xe000, 0x10000, 0x20000, 0x100000];
  for (const [index, scalar] of edges.flatMap((edge) => [edge - 1, edge]).entries()) {
    for (const size of [bytes, bytes + 1]) {
      yield bothWays(textOfBytes(size, '\u0301', `${String.fromCodePoint(scalar)}q`), 'x')[(index >> 1) % 2];
    }
  }
}

/** One text has more characters and the other more bytes, so neither is "the longer" for both limits. */
export function* lopsided({ bytes, characters }: Limits) {
  for (const offset of AROUND) {
    yield* bothWays('a'.repeat(characters + offset), textOfBytes(bytes, '\u0301'));
    yield* bothWays('a'.repeat(characters), textOfBytes(bytes + offset, '\u0301'));
  }
}

export function* aroundCells({ cells, characters }: Limits, contract: Contract) {
  if (cells > characters ** 2) return;
  const shortSides = range(Math.max(1, Math.ceil(cells / characters) - 1), Math.floor(Math.sqrt(cells + 1)));
  const exact = shortSides.filter((m) => AROUND.some((offset) => (cells + offset) % m === 0));
  // The products that come closest to the limit from above.
  const tightest = shortSides.toSorted((x, y) => x - (cells % x) - (y - (cells % y))).slice(0, 2);
  const chosen = new Set([...spread(exact, 4), ...tightest, ...spread(shortSides, 5)]);
  for (const [index, m] of [...chosen].entries()) {
    const text = textOfLength(m, CHARACTERS[index % CHARACTERS.length], contract);
    const n = Math.floor(cells / m);
    yield* bothWays(text, 'x'.repeat(n));
    yield* bothWays(text, 'x'.repeat(n + 1));
    // All in common, so that trimming would bring it under the limit.
    yield* bothWays('a'.repeat(m), 'a'.repeat(n + 1));
    yield* bothWays('a'.repeat(m), 'a'.repeat(n));
  }
}

/** The pairs of the derived fixtures, either way round: each limit reached and passed, and before each early exit. */
export function limitEdges(limits: Limits, contract: Contract): Pair[] {
  return limitFixtures({ ...contract, limits })
    .filter(({ operation }) => operation === distance)
    .map(({ input }) => input as Pair)
    .flatMap(({ a, b }) => (a === b ? { a, b } : bothWays(a, b)))
    .filter((pair) => isAffordable(pair, contract));
}

/** Those, and pairs that pass two limits, or one by a single text. */
export function orderOfChecks(limits: Limits, contract: Contract): Pair[] {
  const { bytes, characters, cells } = limits;
  const overWork = 'a'.repeat(largestSquare(limits) + 1);
  const half = 'a'.repeat(Math.min(characters, Math.floor(cells / characters) + 1));
  return [
    ...limitEdges(limits, contract),
    ...bothWays('a'.repeat(characters + 1), half),
    ...bothWays(textOfBytes(bytes + 1, '\u0301', overWork), overWork),
    ...bothWays(overWork, ''),
  ];
}

/** Equivalent texts on either side of the byte limit, in turn: what is known of one does not hold for the other. */
export function* respellings({ bytes }: Limits) {
  const over = textOfBytes(bytes + 1, '\u0301', 'e\u0301');
  const under = over.replace('e\u0301', '\u00E9');
  for (const text of [under, over, under]) yield* bothWays(text, 'x');
  yield* bothWays(under, over);
}
