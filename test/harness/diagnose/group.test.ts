import { expect, test } from 'vitest';
import { addMismatch, regroup } from '../../../harness/diagnose/group.ts';
import { distance } from '../../../harness/operations/distance.ts';

const UNKNOWN = { kind: 'wrong-answer' };
const FOLDING = { kind: 'wrong-answer', name: 'folding' };
const mismatch = (a, cause, suite = 'one', more = {}) => ({
  operation: distance,
  input: { a, b: '' },
  cause,
  suite,
  size: a.length,
  ...more,
});

function grouped(...mismatches) {
  const groups = new Map();
  for (const each of mismatches) addMismatch(groups, each);
  return [...groups.values()];
}

const outline = (groups) =>
  groups.map(({ count, examples }) => [count, ...examples.map(({ input }) => input.a)]);

test('every mismatch is counted, and the shortest of each of three suites is kept', () => {
  const mismatches = [
    ['ccc', 'one'],
    ['c', 'one'],
    ['dddd', 'two'],
    ['ee', 'three'],
    ['fffff', 'four'],
    ['ggg', 'five'],
  ];
  expect(outline(grouped(...mismatches.map(([a, suite]) => mismatch(a, UNKNOWN, suite))))).toEqual([
    [6, 'c', 'ee', 'ggg'],
  ]);
});

test('causes, drift and faults that need other text than plain letters are kept apart', () => {
  const drift = { kind: 'drift', name: 'folding' };
  const groups = grouped(
    mismatch('a', UNKNOWN),
    mismatch('\u00E9', UNKNOWN),
    mismatch('A', FOLDING),
    mismatch('B', drift),
  );
  expect(regroup(groups)).toHaveLength(4);
});

test('faults that need earlier calls are one, whatever their text, and apart from those that fail alone', () => {
  const groups = grouped(mismatch('a', UNKNOWN), mismatch('\u00E9', UNKNOWN));
  const afterCalls = groups.map((group) => ({
    ...group,
    examples: group.examples.map((example) => ({ ...example, earlier: [] })),
  }));
  expect(outline(regroup([...afterCalls, groups[0]]))).toEqual([
    [2, 'a', '\u00E9'],
    [1, 'a'],
  ]);
});

test('groups whose examples shrank to one cause become one, with all their counts and laws', () => {
  const [unknown, known] = grouped(
    mismatch('Xy', UNKNOWN, 'one', { brokenLaw: 'symmetry' }),
    mismatch('Xyz', UNKNOWN),
    mismatch('A', FOLDING, 'two', { brokenLaw: 'bounds' }),
  );
  const merged = regroup([{ ...unknown, examples: [mismatch('X', FOLDING)] }, known]);
  expect(merged).toMatchObject([{ suite: 'one', count: 3, brokenLaws: ['symmetry', 'bounds'] }]);
});
