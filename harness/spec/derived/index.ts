import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Fixture } from '../spec.ts';
import { layerFixtures } from './layers.ts';
import { limitFixtures } from './limits.ts';
import { wordEdgeFixtures } from './word-edges.ts';

/**
 * The fixtures whose inputs depend on the contract's values. Their answers follow from how the inputs are built,
 * never from the reference, so they check the reference too.
 */
export function derivedFixtures(contract: Contract): Fixture[] {
  return [...limitFixtures(contract), ...wordEdgeFixtures(contract), ...layerFixtures(contract)].map(
    (fixture) => ({ ...fixture, isTeams: false }),
  );
}
