import { distance, type Pair } from '../../operations/distance.ts';
import { breederOf } from '../branches/breeder.ts';
import type { Sides, Stock } from '../branches/stock.ts';
import { toLimits } from '../branches/to-limits.ts';
import { walk } from '../branches/walk.ts';
import { costOf } from '../generators/aimed.ts';
import { range } from '../generators/enumerate.ts';
import { isAffordable } from '../generators/sizes.ts';
import { longGroup, type Source, type Suite } from '../suite.ts';

interface Breeding {
  topic: string;
  from(sample: Sides, stock: Stock): Iterable<Pair>;
  /** In cells of the table, for each of `--runs`. */
  budget: { branch: number; total: number };
}

const WALKS: Breeding = { topic: 'walks', from: walk, budget: { branch: 12_000, total: 60_000 } };
const LIMITS: Breeding = { topic: 'limits', from: toLimits, budget: { branch: 8000, total: 80_000 } };
/** Each starts from what those before it reached, and in a fresh process, where no cache is full yet. */
const GENERATIONS = [...range(1, 4).map(() => WALKS), LIMITS];

/** A branch with more sightings than this, which takes some 60 batches, gets a smaller share. */
const RARE = 1000;

/** Cases bred from those that ran each branch of the code under test. The rarer a branch, the more it gets. */
export const branches: Suite = {
  name: 'branches',
  groups: (source) =>
    GENERATIONS.map((breeding, generation) => ({
      ...longGroup(breeding.topic, distance, () => bred(breeding, source, source.seed + generation)),
      isBred: true,
      needsFreshProcess: true,
    })),
};

function* bred({ from, budget }: Breeding, source: Source, seed: number): Generator<Pair> {
  const { cells } = source.contract.limits;
  const found = source.samples.distinct();
  const breed = breederOf(found, source, seed);
  const shares = found.map(({ sightings }) => Math.min(1, RARE / sightings));
  const allShares = shares.reduce((sum, share) => sum + share, 0);
  const cellsPerShare = Math.min(budget.branch, budget.total / allShares) * source.runs;
  // What one branch overspends comes out of the next one's share, so the whole is bounded however many there are.
  let left = 0;
  for (const [index, branch] of found.entries()) {
    left += cellsPerShare * shares[index];
    while (left > 0) {
      for (const pair of from(...breed(branch))) {
        left -= costOf(pair, cells);
        if (isAffordable(pair, source.contract)) yield pair;
      }
    }
  }
}
