import { expect, test } from 'vitest';
import { comparisonMutants } from '../../mutants/comparisons.ts';
import { judgeGated } from '../../mutants/gate.ts';
import { changedLines, sourceOf } from '../../mutants/mutant.ts';
import { failing, failure, result } from '../harness/reports/results.ts';

test('there are twenty different changes to the shop, of one line each', () => {
  expect(new Set(comparisonMutants.map(sourceOf)).size).toBe(20);
  expect(comparisonMutants.map((mutant) => changedLines(mutant).length)).toEqual(Array(20).fill(1));
});

test('only a difference catches one', () => {
  const outcomes = [failing(failure({ kind: 'difference' })), failing(failure({ kind: 'crash' })), result()];
  expect(outcomes.map((outcome) => judgeGated(outcome).label)).toEqual(['caught', 'UNCHECKED', 'SURVIVED']);
});
