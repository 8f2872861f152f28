import type { Contract, Limits } from '../../../ts-ref/reference/contract.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import { limited } from '../../operations/limited.ts';
import { withMetric } from '../../operations/with-metric.ts';
import { within } from '../../operations/within.ts';
import { diceOf } from '../generators/dice.ts';
import { bothWays, pairsOf, range, spread } from '../generators/enumerate.ts';
import {
  aroundBytes,
  aroundCells,
  aroundCharacters,
  lopsided,
  oddCharacters,
  orderOfChecks,
  respellings,
  scalarWidths,
} from '../generators/limit-edges.ts';
import { longPools, textOfBytes } from '../generators/long-texts.ts';
import { underOtherMetrics } from '../generators/metrics.ts';
import { isAffordable, largestSquare, sizesOf } from '../generators/sizes.ts';
import { group, longGroup, type Source, type Suite } from '../suite.ts';

const HUGE = Number.MAX_SAFE_INTEGER;

/** Each limit, just under, at and just over. Where the contract has none, the sizes at which code may have one. */
export const boundaries: Suite = {
  name: 'boundaries',
  groups(source) {
    const { contract } = source;
    const made =
      <Input extends Pair>(make: (sizes: Limits, contract: Contract) => Iterable<Input>) =>
      () =>
        [...make(sizesOf(contract.limits), contract)].filter((pair) => isAffordable(pair, contract));
    return [
      group('small-limits', limited, smallLimits),
      group('small-limits', within, () =>
        [...smallLimits()].map((input, index) => ({ ...input, max: index % 3 })),
      ),
      longGroup('characters', distance, made(aroundCharacters)),
      longGroup('odd-characters', distance, made(oddCharacters)),
      longGroup('bytes', distance, made(aroundBytes)),
      longGroup('scalar-widths', distance, made(scalarWidths)),
      longGroup('lopsided', distance, made(lopsided)),
      longGroup('cells', distance, made(aroundCells)),
      longGroup('order', distance, made(orderOfChecks)),
      longGroup('respellings', distance, made(respellings)),
      longGroup('aftermath', distance, made(aftermath)),
      longGroup('absent-limits', distance, () => pastAbsentLimits(contract.limits)),
      longGroup('cut-off', within, made(withCutOffs)),
      longGroup('metrics', withMetric, () => underOtherMetrics(made(orderOfChecks)(), contract)),
      longGroup('large-limits', limited, () => largeLimits(source)),
      { ...longGroup('first-calls', distance, made(firstCalls)), needsFreshProcess: true },
    ];
  },
};

/** Past each larger size at which a buffer or a narrow integer might end, as far as no limit is in the way. */
function* pastAbsentLimits({ bytes, characters, cells }: Limits) {
  if (characters === Infinity) {
    for (const length of [2 ** 10, 2 ** 12, 10_000, 2 ** 15, 2 ** 16].filter((length) => length < bytes))
      yield* bothWays(`${'a'.repeat(length)}b`, 'xb');
  }
  if (cells === Infinity) {
    for (const length of [300, 2 ** 9, 2 ** 10].map((length) =>
      Math.min(length, characters - 1, bytes - 1),
    )) {
      yield { a: `${'a'.repeat(length)}b`, b: `b${'a'.repeat(length)}` };
      yield { a: 'a'.repeat(length + 1), b: 'b'.repeat(length + 1) };
    }
  }
  if (bytes === Infinity && characters === Infinity) yield* bothWays(textOfBytes(2 ** 17 + 1, '\u0301'), 'x');
}

/** Each kind of long case may leave something behind, so it comes again, whole and by halves, before short ones. */
function aftermath(limits: Limits, contract: Contract): Pair[] {
  const long = [...orderOfChecks(limits, contract), ...bothWays('ab'.repeat(limits.characters >> 1), 'ba')];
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
function withCutOffs(limits: Limits, contract: Contract) {
  const pairs = [
    ...orderOfChecks(limits, contract),
    ...spread([...aroundCharacters(limits, contract)], 41),
    ...spread([...aroundCells(limits, contract)], 9),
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

function* largeLimits({ seed, contract }: Source) {
  const { bytes, characters } = sizesOf(contract.limits);
  const { draw } = diceOf(seed);
  const limits = { bytes: HUGE, characters: HUGE, cells: HUGE };
  for (const pool of longPools(contract)) {
    yield { a: draw(pool, 700).join(''), b: draw(pool, 520).join(''), limits };
    yield { a: draw(pool, 9).join(''), b: draw(pool, 4 * characters + 1).join(''), limits };
  }
  yield { a: textOfBytes(2 * bytes, '\u0301'), b: 'x', limits };
  // More than 16 bits of distance, and then a product that wraps to 0 in 32.
  yield { a: 'a'.repeat(2 ** 16 + 1), b: 'xy', limits };
  yield { a: 'a'.repeat(2 ** 16), b: 'a'.repeat(2 ** 16), limits: { ...limits, cells: 2 ** 31 } };
}
