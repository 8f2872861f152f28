import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { preprocess } from '../../operations/preprocess.ts';
import { found, type Search, suggest } from '../../operations/suggest.ts';
import type { Value } from '../../protocol/answer.ts';
import { Thrown } from '../../protocol/answer.ts';
import type { Fixture } from '../spec.ts';
import { heavy } from './pairs.ts';

/** A search default beyond this would take an unwieldy fixture to reach. */
const LARGEST_DEFAULT = 1000;
const AMPLE = 1_000_000;

/** The contract's values as preprocessing and search see them. */
export function layerFixtures(contract: Contract): Fixture[] {
  return [...preprocessingLimits(contract), ...searchDefaults(contract)];
}

function preprocessingLimits({ limits, preprocessing: { version } }: Contract): Fixture[] {
  const refused = new Thrown('inputLimit');
  const longest = 'a'.repeat(Math.min(limits.bytes, limits.characters));
  const growing = '\uFB03'.repeat(Math.floor(limits.characters / 3) + 1);
  const rows: [string, string, string, Value][] = [
    ['preprocess-at-limit', 'A limit one too low', longest.toUpperCase(), { version, text: longest }],
    ['preprocess-over-limit-before', 'Checking only the output', heavy(limits.bytes + 1).text, refused],
    ['preprocess-over-limit-after', 'Checking only the input', growing, refused],
  ];
  return rows.map(([name, catches, text, expected]) => ({
    name,
    rule: 'preprocess-limits',
    catches,
    operation: preprocess,
    input: { text },
    expected,
  }));
}

function searchDefaults({ search: { maxDistance, limit }, preprocessing }: Contract): Fixture[] {
  /** A search for `a` among runs of `a`, in which all candidates match but the last. */
  function allButLast(name: string, lengths: number[], options: Partial<Search>): Fixture {
    const candidates = lengths.map((length) => ({ text: 'a'.repeat(length) }));
    const matches = candidates
      .slice(0, -1)
      .map(({ text }, position) => ({ text, position, distance: text.length - 1 }));
    const limits = { bytes: AMPLE, characters: AMPLE, cells: AMPLE };
    return {
      name,
      rule: 'search-ranking',
      catches: "A default that is not the contract's",
      operation: suggest,
      input: { query: 'a', candidates, limits, budget: { candidates: AMPLE, cells: AMPLE }, ...options },
      expected: found({ status: 'complete', matches, notComputed: [] }, preprocessing.version),
    };
  }

  return [
    maxDistance > LARGEST_DEFAULT
      ? []
      : allButLast('search-default-distance', [maxDistance + 1, maxDistance + 2], { limit: 2 }),
    limit > LARGEST_DEFAULT
      ? []
      : allButLast('search-default-limit', Array(limit + 1).fill(1), { maxDistance: 0 }),
  ].flat();
}
