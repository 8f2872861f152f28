import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { showCase } from '../../../harness/diagnose/show.ts';
import { distance } from '../../../harness/operations/distance.ts';

const shipped = loadContract();
const compare = (a, b, contract = shipped) =>
  showCase(
    { operation: distance, input: { a, b }, expected: distance.expected({ a, b }, contract) },
    {},
    contract,
  );

test.each(['levenshtein', 'osa'])(
  'under %s the edits spell both texts, and are as many as the distance',
  (metric) => {
    const text = fc.string({ unit: fc.constantFrom(...'abe\u00E9\u0301'), maxLength: 8 });
    const areRight = (a, b) => {
      const { edits, expected } = compare(a, b, { ...shipped, metric });
      expect(['a', 'b'].map((side) => edits.map((edit) => edit[side]).join(''))).toEqual([a, b]);
      expect(String(edits.filter(({ kind }) => kind !== 'keep').length)).toBe(expected);
    };
    fc.assert(fc.property(text, text, areRight), { seed: 1, numRuns: 1000 });
  },
);

test('equivalent characters line up where that costs nothing', () => {
  expect(compare('ab\u00E9', 'bae\u0301x').edits).toContainEqual({ kind: 'keep', a: '\u00E9', b: 'e\u0301' });
});

test('a refused pair has no edits', () => {
  expect(compare('a'.repeat(shipped.limits.characters + 1), '')).toMatchObject({
    expected: 'inputLimit',
    edits: undefined,
  });
});
