import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { RuleName } from '../../contract/rules.ts';
import { preprocess } from '../../operations/preprocess.ts';
import { found, type Search, suggest } from '../../operations/suggest.ts';
import { Thrown, type Value } from '../../protocol/answer.ts';
import type { DerivedFixture } from '../spec.ts';
import { heavy, longestInput } from './pairs.ts';

/** A search default beyond this would take an unwieldy fixture to reach. */
const LARGEST_DEFAULT = 1000;
const AMPLE = 1_000_000;

/** The contract's values as preprocessing and search see them. */
export function layerFixtures(contract: Contract): DerivedFixture[] {
  return [...preprocessingLimits(contract), ...searchDefaults(contract)];
}

function preprocessingLimits({ limits, unit, preprocessing: { version } }: Contract): DerivedFixture[] {
  const refused = new Thrown('inputLimit');
  const longest = 'a'.repeat(longestInput(limits));
  const rows: [string, string, string, Value][] = [
    ['preprocess-at-limit', 'A limit one too low', longest.toUpperCase(), { version, text: longest }],
  ];
  if (limits.bytes < Infinity) {
    rows.push([
      'preprocess-over-limit-before',
      'Checking only the output',
      heavy(limits.bytes + 1, unit).text,
      refused,
    ]);
  }
  if (limits.characters < Infinity) {
    const growing = '\uFB03'.repeat(Math.floor(limits.characters / 3) + 1);
    rows.push(['preprocess-over-limit-after', 'Checking only the input', growing, refused]);
  }
  return rows.map(([name, catches, text, expected]) => ({
    name,
    rule: 'preprocess-limits',
    catches,
    operation: preprocess,
    input: { text },
    expected,
  }));
}

function searchDefaults({ search, preprocessing }: Contract): DerivedFixture[] {
  const { maxDistance, charactersPerTypo = 0, limit } = search;

  /** A search among runs of `a` that are longer than the query by `extras`. All match but the last. */
  function allButLast(
    name: string,
    rule: RuleName,
    length: number,
    extras: number[],
    options: Partial<Search>,
  ): DerivedFixture[] {
    if (Math.max(...extras) > LARGEST_DEFAULT + 1 || length * (length + Math.max(...extras)) > AMPLE / 2)
      return [];
    const candidates = extras.map((extra) => ({ text: 'a'.repeat(length + extra) }));
    const matches = candidates
      .slice(0, -1)
      .map(({ text }, position) => ({ text, position, distance: extras[position] }));
    const limits = { bytes: AMPLE, characters: AMPLE, cells: AMPLE };
    const budget = { candidates: AMPLE, cells: AMPLE };
    return [
      {
        name,
        rule,
        catches: "A default that is not the contract's",
        operation: suggest,
        input: { query: 'a'.repeat(length), candidates, limits, budget, ...options },
        expected: found({ status: 'complete', matches, notComputed: [] }, preprocessing.version),
      },
    ];
  }

  /** With a query of this length, `typos` is the default. */
  const furthest = (name: string, rule: RuleName, length: number, typos: number) =>
    allButLast(name, rule, length, [typos, typos + 1], { limit: 2 });
  const enough = maxDistance * charactersPerTypo;
  return [
    ...furthest(
      'search-default-distance',
      'search-ranking',
      Math.max(1, enough + charactersPerTypo),
      maxDistance,
    ),
    ...(enough > 0 ? furthest('search-typos-reached', 'search-proportion', enough, maxDistance) : []),
    ...(enough > 1
      ? furthest('search-typos-not-reached', 'search-proportion', enough - 1, maxDistance - 1)
      : []),
    ...(limit > LARGEST_DEFAULT
      ? []
      : allButLast('search-default-limit', 'search-ranking', 1, Array(limit + 1).fill(0), {
          maxDistance: 0,
        })),
  ];
}
