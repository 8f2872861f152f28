import { METRICS } from '../../../ts-ref/reference/contract.ts';
import { distance } from '../../operations/distance.ts';
import { withMetric } from '../../operations/with-metric.ts';
import { within } from '../../operations/within.ts';
import { LATIN_1, PRINTABLE_ASCII, SEPARATORS } from '../generators/alphabets.ts';
import { pairsOf, textsOver } from '../generators/enumerate.ts';
import { group, type Suite } from '../suite.ts';

const ALPHABET = [...'ab构'];

/** Every pair over small alphabets. */
export const exhaustive: Suite = {
  name: 'exhaustive',
  groups: () => [
    group('short', distance, () => pairsOf(textsOver(ALPHABET, 3))),
    group('two-letters', distance, () => pairsOf(textsOver([...'ab'], 6))),
    group('four-letters', distance, () => pairsOf(textsOver([...'abcd'], 4))),
    group('latin-1', distance, () => pairsOf(LATIN_1)),
    group('clusters', distance, () => pairsOf(textsOver([...'e\u00E9\u0301\u{1F600}\r\n'], 3))),
    group('separators', distance, withSeparators),
    group('hash-collisions', distance, hashCollisions),
    group('call-orders', distance, callOrders),
    group('cut-off', within, withCutOffs),
    group('metrics', withMetric, underEachMetric),
  ],
};

function* withSeparators() {
  for (const separator of SEPARATORS) {
    const letters = separator < '\x80' ? ALPHABET : ALPHABET.slice(1);
    for (const pair of pairsOf(textsOver([...letters, separator], 3))) {
      if (pair.a.includes(separator) || pair.b.includes(separator)) yield pair;
    }
    // A memo of suffixes that skips the empty ones needs four characters to go wrong.
    for (const pair of pairsOf(textsOver(['a', separator], 4))) {
      if (pair.a.length === 4 || pair.b.length === 4) yield pair;
    }
  }
}

/** A hash that multiplies by a small number and adds finds two of these equal, like "Aa" and "BB". */
function hashCollisions() {
  const after = (first: string) => PRINTABLE_ASCII.map((second) => first + second);
  return pairsOf(after('a'), after('b'));
}

/** Every three calls in a row, for code that remembers the last pair, or one text of it. */
function* callOrders() {
  const pairs = [...pairsOf(['', 'ab', 'abc', '构b'])];
  for (const first of pairs)
    for (const second of pairs) for (const third of pairs) yield* [first, second, third];
}

function* withCutOffs() {
  for (const texts of [textsOver(ALPHABET, 3), textsOver([...'ab'], 5)]) {
    for (const { a, b } of pairsOf(texts)) for (let max = -1; max <= 4; max++) yield { a, b, max };
  }
}

/** The metrics take turns on each pair, so that nothing kept for one can serve the other. */
function* underEachMetric() {
  for (const texts of [textsOver(ALPHABET, 3), textsOver([...'ab'], 5)]) {
    for (const { a, b } of pairsOf(texts)) {
      for (const max of [undefined, (a.length + b.length) % 3]) {
        for (const metric of METRICS) yield { a, b, max, metric };
      }
    }
  }
}
