import fc from 'fast-check';
import { distance, type Pair } from '../../operations/distance.ts';
import { graphemes } from '../../operations/graphemes.ts';
import { withMetric } from '../../operations/with-metric.ts';
import { within } from '../../operations/within.ts';
import {
  CLASS_SAMPLES,
  FAMILIES,
  LOOK_ALIKES,
  LOWER_CASE,
  PRINTABLE_ASCII,
} from '../generators/alphabets.ts';
import { pairsOf } from '../generators/enumerate.ts';
import { underOtherMetrics } from '../generators/metrics.ts';
import { sample } from '../generators/sample.ts';
import { largestSquare } from '../generators/sizes.ts';
import { fromAnyPool, nearPair, respell, textFrom, unrelatedPair } from '../generators/texts.ts';
import { group, longGroup, type Source, type Suite } from '../suite.ts';

/** Long cases are this many times fewer than `--runs`. */
const LONG_RATIO = 20;

/** Random cases, from generators that aim at what implementations get wrong. */
export const properties: Suite = {
  name: 'properties',
  groups(source) {
    const { seed, runs, contract } = source;
    const pairs = (topic: string, arbitrary: fc.Arbitrary<Pair>) =>
      group(topic, distance, () => sample(arbitrary, seed, runs));
    const side = largestSquare(contract.limits);
    const mixedPair = fromAnyPool((pool) => anyPair(pool, 12));
    const longPair = fromAnyPool((pool) => anyPair(pool, Math.min(side, 256), 40));
    const longRuns = Math.ceil(runs / LONG_RATIO);
    return [
      ...Object.entries(FAMILIES).map(([family, pool]) => pairs(family, anyPair(pool, 6))),
      pairs('break-classes', anyPair(Object.values(CLASS_SAMPLES), 10)),
      pairs('equivalence', respelledPair(source)),
      pairs('typos', fc.oneof(nearPair(LOWER_CASE, 14), nearPair(PRINTABLE_ASCII, 20))),
      pairs('mixed', mixedPair),
      group('look-alikes', distance, lookAlikes),
      group('cut-off', within, () => sample(withCutOff(mixedPair, 8), seed, runs)),
      group('metrics', withMetric, () =>
        underOtherMetrics(sample(perhapsCutOff(mixedPair, 8), seed, runs), contract),
      ),
      group('graphemes', graphemes, () =>
        sample(fc.record({ text: fromAnyPool((pool) => textFrom(pool, 20)) }), seed, runs),
      ),
      longGroup('long', distance, () => sample(longPair, seed, longRuns)),
      longGroup('long-cut-off', within, () => sample(withCutOff(longPair, 100), seed, longRuns)),
      longGroup('long-metrics', withMetric, () =>
        underOtherMetrics(sample(perhapsCutOff(longPair, 100), seed, longRuns), contract),
      ),
    ];
  },
};

function anyPair(pool: readonly string[], maxLength: number, maxTypos?: number): fc.Arbitrary<Pair> {
  return fc.oneof(unrelatedPair(pool, maxLength), nearPair(pool, maxLength, maxTypos));
}

function withCutOff(pairs: fc.Arbitrary<Pair>, highest: number) {
  return fc.tuple(pairs, fc.nat(highest)).map(([pair, max]) => ({ ...pair, max }));
}

function perhapsCutOff(pairs: fc.Arbitrary<Pair>, highest: number) {
  return fc.oneof(pairs, withCutOff(pairs, highest));
}

function respelledPair({ contract: { unicode } }: Source): fc.Arbitrary<Pair> {
  const { marks, jamo, conjuncts, emoji } = FAMILIES;
  const pairs = fc.oneof(...[marks, jamo, conjuncts, emoji].map((pool) => nearPair(pool, 8, 1)));
  return fc.tuple(pairs, fc.nat()).map(([{ a, b }, choices]) => ({ a, b: respell(b, choices, unicode) }));
}

/** Alone, and at each place in a word, since clean-ups often touch only the ends or only the middle. */
function* lookAlikes() {
  const places = [
    ['', ''],
    ['x', ''],
    ['', 'y'],
    ['x', 'y'],
  ];
  for (const [before, after] of places) {
    for (const set of LOOK_ALIKES) yield* pairsOf(set.map((text) => before + text + after));
  }
}
