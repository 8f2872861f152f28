import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparisonOf } from '../../../harness/diagnose/show.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { terms } from '../check/options.ts';

const contract = terms;
const compare = (a, b) => comparisonOf({ operation: distance, input: { a, b } }, {}, contract);

test('the edits spell both texts, and are as many as the distance', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abe\u00E9\u0301'), maxLength: 8 });
  const areRight = (a, b) => {
    const { edits, expected } = compare(a, b);
    expect(['a', 'b'].map((side) => edits.map((edit) => edit[side]).join(''))).toEqual([a, b]);
    expect(String(edits.filter(({ kind }) => kind !== 'keep').length)).toBe(expected);
  };
  fc.assert(fc.property(text, text, areRight), { seed: 1, numRuns: 1000 });
});

test('equivalent characters line up where that costs nothing', () => {
  expect(compare('ab\u00E9', 'bae\u0301x').edits).toContainEqual({ kind: 'keep', a: '\u00E9', b: 'e\u0301' });
});

test('a refused pair has no edits', () => {
  expect(compare('a'.repeat(terms.contract.limits.characters + 1), '')).toMatchObject({
    expected: 'inputLimit',
    edits: undefined,
  });
});
