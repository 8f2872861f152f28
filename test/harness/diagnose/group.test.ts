import { expect, test } from 'vitest';
import { addSample, regroup } from '../../../harness/diagnose/group.ts';
import { distance } from '../../../harness/operations/distance.ts';

const UNKNOWN = { kind: 'wrong-answer' };
const FOLDING = { kind: 'wrong-answer', name: 'folding' };
const sample = (a, cause, suite = 'one', more = {}) => ({
  operation: distance,
  input: { a, b: '' },
  cause,
  suite,
  size: a.length,
  ...more,
});

function grouped(...samples) {
  const groups = new Map();
  for (const each of samples) addSample(groups, each);
  return [...groups.values()];
}

const outline = (groups) =>
  groups.map(({ count, examples }) => [count, ...examples.map(({ input }) => input.a)]);

test('every mismatch is counted, and the shortest of each of three suites is kept', () => {
  const samples = [
    ['ccc', 'one'],
    ['c', 'one'],
    ['dddd', 'two'],
    ['ee', 'three'],
    ['fffff', 'four'],
    ['ggg', 'five'],
  ];
  expect(outline(grouped(...samples.map(([a, suite]) => sample(a, UNKNOWN, suite))))).toEqual([
    [6, 'c', 'ee', 'ggg'],
  ]);
});

test('causes, drift and faults that need other text than plain letters are kept apart', () => {
  const drift = { kind: 'drift', name: 'folding' };
  const groups = grouped(
    sample('a', UNKNOWN),
    sample('\u00E9', UNKNOWN),
    sample('A', FOLDING),
    sample('B', drift),
  );
  expect(regroup(groups)).toHaveLength(4);
});

test('groups whose examples shrank to one cause become one, with all their counts and laws', () => {
  const [unknown, known] = grouped(
    sample('Xy', UNKNOWN, 'one', { brokenLaw: 'symmetry' }),
    sample('Xyz', UNKNOWN),
    sample('A', FOLDING, 'two', { brokenLaw: 'bounds' }),
  );
  const merged = regroup([{ ...unknown, examples: [sample('X', FOLDING)] }, known]);
  expect(merged).toMatchObject([{ suite: 'one', count: 3, brokenLaws: ['symmetry', 'bounds'] }]);
});
