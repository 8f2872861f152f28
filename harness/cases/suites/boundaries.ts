import type { Limits } from '../../../ts-ref/reference/contract.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import { limited } from '../../operations/limited.ts';
import { within } from '../../operations/within.ts';
import { CHARACTERS, CLASS_SAMPLES, LOOK_ALIKES, SEPARATORS } from '../generators/alphabets.ts';
import { bothWays, pairsOf, range, spread } from '../generators/enumerate.ts';
import { LONG_POOLS, largestSquare, letterSource, textOfBytes } from '../generators/long-texts.ts';
import { group, longGroup, type Suite } from '../suite.ts';

const AROUND = [-1, 0, 1];
const HUGE = Number.MAX_SAFE_INTEGER;

/**
 * Each limit, just under, at and just over. What is refused still has a small product,
 * because code without that limit goes on to compute it.
 */
export const boundaries: Suite = {
  name: 'boundaries',
  groups: ({ seed, contract: { limits } }) => [
    group('small-limits', limited, smallLimits),
    group('small-limits', within, () =>
      [...smallLimits()].map((input, index) => ({ ...input, max: index % 3 })),
    ),
    longGroup('characters', distance, () => aroundCharacters(limits)),
    longGroup('odd-characters', distance, () => oddCharacters(limits)),
    longGroup('bytes', distance, () => aroundBytes(limits)),
    longGroup('scalar-widths', distance, () => scalarWidths(limits)),
    longGroup('lopsided', distance, () => lopsided(limits)),
    longGroup('cells', distance, () => aroundCells(limits)),
    longGroup('order', distance, () => orderOfChecks(limits)),
    longGroup('respellings', distance, () => respellings(limits)),
    longGroup('aftermath', distance, () => aftermath(limits)),
    longGroup('cut-off', within, () => withCutOffs(limits)),
    longGroup('large-limits', limited, () => largeLimits(limits, seed)),
    { ...longGroup('first-calls', distance, () => firstCalls(limits)), needsFreshProcess: true },
  ],
};

function* aroundCharacters({ characters }: Limits) {
  for (const count of [...AROUND.map((offset) => characters + offset), 2 * characters]) {
    for (const unit of CHARACTERS)
      for (const partner of ['', 'x', unit]) yield* bothWays(unit.repeat(count), partner);
  }
}

/** Whatever might go uncounted, or count twice, is what takes a text to the limit or over it. */
function* oddCharacters({ characters }: Limits) {
  const odd = new Set([...SEPARATORS, ...Object.values(CLASS_SAMPLES), ...LOOK_ALIKES.flat()]);
  for (const [index, character] of [...odd].entries()) {
    for (const others of [characters - 1, characters]) {
      const filler = 'a'.repeat(others);
      yield bothWays(index % 4 < 2 ? filler + character : character + filler, 'x')[index % 2];
    }
  }
}

function* aroundBytes({ bytes, characters }: Limits) {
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
function* scalarWidths({ bytes }: Limits) {
  const edges = [0x80, 0x100, 0x800, 0x1000, 0x8000, 0xe000, 0x10000, 0x20000, 0x100000];
  for (const [index, scalar] of edges.flatMap((edge) => [edge - 1, edge]).entries()) {
    for (const size of [bytes, bytes + 1]) {
      yield bothWays(textOfBytes(size, '\u0301', `${String.fromCodePoint(scalar)}q`), 'x')[(index >> 1) % 2];
    }
  }
}

/** One text has more characters and the other more bytes, so neither is "the longer" for both limits. */
function* lopsided({ bytes, characters }: Limits) {
  for (const offset of AROUND) {
    yield* bothWays('a'.repeat(characters + offset), textOfBytes(bytes, '\u0301'));
    yield* bothWays('a'.repeat(characters), textOfBytes(bytes + offset, '\u0301'));
  }
}

function* aroundCells({ cells, characters }: Limits) {
  if (cells > characters ** 2) return;
  const shortSides = range(Math.max(1, Math.ceil(cells / characters) - 1), Math.floor(Math.sqrt(cells + 1)));
  const exact = shortSides.filter((m) => AROUND.some((offset) => (cells + offset) % m === 0));
  // The products that come closest to the limit from above.
  const tightest = shortSides.toSorted((x, y) => x - (cells % x) - (y - (cells % y))).slice(0, 2);
  const chosen = new Set([...spread(exact, 4), ...tightest, ...spread(shortSides, 5)]);
  for (const [index, m] of [...chosen].entries()) {
    const unit = CHARACTERS[index % CHARACTERS.length];
    const n = Math.floor(cells / m);
    yield* bothWays(unit.repeat(m), 'x'.repeat(n));
    yield* bothWays(unit.repeat(m), 'x'.repeat(n + 1));
    // All in common, so that trimming would bring it under the limit.
    yield* bothWays('a'.repeat(m), 'a'.repeat(n + 1));
    yield* bothWays('a'.repeat(m), 'a'.repeat(n));
  }
}

function orderOfChecks(limits: Limits): Pair[] {
  const { bytes, characters, cells } = limits;
  const tooMany = 'a'.repeat(characters + 1);
  const tooBig = textOfBytes(bytes + 1, '\u0301');
  const overWork = 'a'.repeat(largestSquare(limits) + 1);
  const half = 'a'.repeat(Math.min(characters, Math.floor(cells / characters) + 1));
  const partners = [
    ...bothWays(tooMany, half),
    ...bothWays(tooBig, 'a'.repeat(8)),
    ...bothWays(overWork, ''),
  ];
  const selves = [tooMany, overWork].map((text) => ({ a: text, b: text }));
  return [...partners, ...selves, ...bothWays(textOfBytes(bytes + 1, '\u0301', overWork), overWork)];
}

/** Equivalent texts on either side of the byte limit, in turn: what is known of one does not hold for the other. */
function* respellings({ bytes }: Limits) {
  const over = textOfBytes(bytes + 1, '\u0301', 'e\u0301');
  const under = over.replace('e\u0301', '\u00E9');
  for (const text of [under, over, under]) yield* bothWays(text, 'x');
  yield* bothWays(under, over);
}

/** Each kind of long case may leave something behind, so it comes again, whole and by halves, before short ones. */
function aftermath(limits: Limits): Pair[] {
  const long = [...orderOfChecks(limits), ...bothWays('ab'.repeat(limits.characters >> 1), 'ba')];
  const short = [...bothWays('abc', 'x'), ...bothWays('', 'a'), { a: 'e\u0301b', b: '\u00E9a' }];
  return long.flatMap((pair, index) => [
    pair,
    pair,
    { ...pair, b: 'xy' },
    pair,
    { ...pair, a: 'xy' },
    ...short.slice(index % short.length),
  ]);
}

/** A run grows its texts gradually, which hides a buffer that grows too little when a long one comes at once. */
function firstCalls(limits: Limits): Pair[] {
  const side = largestSquare(limits);
  return [{ a: 'a'.repeat(side), b: 'b'.repeat(side) }, ...bothWays('a'.repeat(limits.characters), 'b')];
}

/** No cut-off, however near or far, comes before a limit. */
function withCutOffs(limits: Limits) {
  const pairs = [
    ...orderOfChecks(limits),
    ...spread([...aroundCharacters(limits)], 41),
    ...spread([...aroundCells(limits)], 9),
  ];
  return pairs.flatMap((pair) => [-1, 0, limits.characters].map((max) => ({ ...pair, max })));
}

function* smallLimits() {
  const pairs = [
    ...pairsOf(['', 'a', 'ab', 'abc', '构', 'e\u0301', '\u00E9a', '\r\n', '\u{1F600}b', '\uD800']),
  ];
  for (const name of ['bytes', 'characters', 'cells']) {
    for (const value of range(-1, 9)) {
      for (const others of [3, HUGE]) {
        const limits = { bytes: others, characters: others, cells: others, [name]: value };
        for (const pair of pairs) yield { ...pair, limits };
      }
    }
  }
}

function* largeLimits({ bytes, characters }: Limits, seed: number) {
  const draw = letterSource(seed);
  const limits = { bytes: HUGE, characters: HUGE, cells: HUGE };
  for (const pool of LONG_POOLS) {
    yield { a: draw(pool, 700).join(''), b: draw(pool, 520).join(''), limits };
    yield { a: draw(pool, 9).join(''), b: draw(pool, 4 * characters + 1).join(''), limits };
  }
  yield { a: textOfBytes(2 * bytes, '\u0301'), b: 'x', limits };
  // More than 16 bits of distance, and then a product that wraps to 0 in 32.
  yield { a: 'a'.repeat(2 ** 16 + 1), b: 'xy', limits };
  yield { a: 'a'.repeat(2 ** 16), b: 'a'.repeat(2 ** 16), limits: { ...limits, cells: 2 ** 31 } };
}
