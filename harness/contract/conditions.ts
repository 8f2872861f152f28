import type { Contract, Metric, Unit } from '../../ts-ref/reference/contract.ts';

/** The contracts that something applies under. A choice that is not named may be any. */
export interface Condition {
  metric?: Metric[];
  unit?: Unit[];
  unicode?: string[];
}

export function holds(condition: Condition | undefined, contract: Contract): boolean {
  const chosen = { metric: contract.metric, unit: contract.unit, unicode: contract.unicode.data.version };
  return namedIn(condition).every(([key, allowed]) => allowed.includes(chosen[key]));
}

/** Such as `metric osa and unit scalar or utf16`. */
export function describeCondition(condition: Condition | undefined): string {
  return namedIn(condition)
    .map(([key, allowed]) => `${key} ${allowed.join(' or ')}`)
    .join(' and ');
}

function namedIn(condition: Condition = {}) {
  return Object.entries(condition) as [keyof Condition, string[]][];
}
