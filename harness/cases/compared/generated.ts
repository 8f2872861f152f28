import type { Shape } from '../../operations/call.ts';
import type { Arguments } from '../../operations/compared.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import type { SuiteGroup } from '../select.ts';
import { withMaxima } from './groups.ts';
import { originOf } from './origin.ts';

/** A team's function may be far slower than a distance, so it gets the start of each group and then a sample. */
const FIRST = 200;
const STRIDE = 101;
const LONGEST = 200;
const CANDIDATES = 10;

/** The pairs of the contract's suites, as a call of any shape takes them. */
export function* fromSuites(groups: SuiteGroup[], shape: Shape): Generator<Arguments> {
  // A comparison keeps no samples to breed from.
  for (const group of groups.filter(({ operation, isBred }) => operation === distance && !isBred)) {
    const pairs = samplePairs(group);
    const origin = originOf(pairs);
    if (shape === 'pair') yield* pairs.map((texts) => ({ texts, origin }));
    if (shape === 'cutOff') yield* withMaxima(pairs.map((texts) => ({ texts, origin })));
    if (shape === 'text') yield* [...new Set(pairs.flat())].map((text) => ({ texts: [text], origin }));
    for (let start = 0; shape === 'search' && start < pairs.length; start += CANDIDATES) {
      const some = pairs.slice(start, start + CANDIDATES);
      const candidates = some.map(([, b]) => b);
      yield* some.map(([a]) => ({ texts: [a], candidates, origin }));
    }
  }
}

function samplePairs(group: SuiteGroup): string[][] {
  const pairs = [];
  let index = 0;
  for (const { a, b } of group.inputs() as Iterable<Pair>) {
    const isSampled = index < FIRST || index % STRIDE === 0;
    index++;
    // Swift cannot hold a lone surrogate, so the sides would not be asked the same thing.
    if (isSampled && a.length + b.length <= LONGEST && a.isWellFormed() && b.isWellFormed())
      pairs.push([a, b]);
  }
  return pairs;
}
