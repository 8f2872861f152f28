import type { Contract } from '../../ts-ref/reference/contract.ts';
import { cutOff } from '../operations/cut-off.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { ContractOperation } from '../operations/operation.ts';
import { unlimited } from '../operations/unlimited.ts';
import { type CutOffPair, within } from '../operations/within.ts';
import type { SuiteGroup } from './select.ts';

/** A team's `max` may be a 32-bit integer, and its code may add to it. */
const HIGHEST_MAX = 2 ** 30;

/** The same group as a team's cut-off form takes it, if it can: each pair at, below and above its distance. */
export function withCutOffs(group: SuiteGroup, contract: Contract): SuiteGroup[] {
  const { operation, fixtures } = group;
  if (operation.name !== distance.name && operation !== within) return [];

  function variations(input: unknown): CutOffPair[] {
    const { a, b, max, limits } = input as Pair & Partial<CutOffPair>;
    if (max !== undefined) return limits || max < 0 ? [] : [{ a, b, max: Math.min(max, HIGHEST_MAX) }];
    const found = (operation as ContractOperation).expected(input, contract);
    const maxima = typeof found === 'number' ? [found, found - 1, found + 1] : [1];
    return maxima.filter((max) => max >= 0).map((max) => ({ a, b, max }));
  }

  const varied = fixtures?.flatMap((fixture) =>
    variations(fixture.input).map((input) => ({
      ...fixture,
      input,
      expected: cutOff.expected(input, contract),
    })),
  );
  function* inputs() {
    for (const input of group.inputs()) yield* variations(input);
  }
  return [
    {
      ...group,
      operation: group.isPastLimits ? unlimited(cutOff) : cutOff,
      inputs,
      fixtures: varied,
      law: undefined,
    },
  ];
}
