import { expect, test } from 'vitest';
import { range } from '../../../harness/cases/generators/enumerate.ts';
import { selectGroups } from '../../../harness/cases/select.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { loadSpec } from '../../../harness/spec/load.ts';

const spec = loadSpec();
const { split } = spec.contract;
const aimedAt = (found, name = 'literals') => {
  const source = { ...spec, seed: 1, runs: 1, literals: { numbers: [], texts: [], ranges: [], ...found } };
  return selectGroups([name], source).flatMap((group) => [...group.inputs()]);
};
const shapes = (pairs) => pairs.map(({ a, b }) => `${split(a).length} by ${split(b).length}`);

test('a number is tried as a length, and with each other number', () => {
  expect(shapes(aimedAt({ numbers: [77, 43] }))).toEqual(
    expect.arrayContaining(['76 by 76', '77 by 77', '78 by 78', '77 by 0', '77 by 43', '43 by 77']),
  );
});

test('a number is tried as the width of a band, with a distance just past it, either way round', () => {
  const justPast = aimedAt({ numbers: [40, 8] }, 'literals/two-lengths').filter(
    (pair) => distance.expected(pair, spec.contract) === 9,
  );
  expect(shapes(justPast)).toEqual(expect.arrayContaining(['40 by 32', '32 by 40']));
});

test('a text is tried whole, and inside a text longer than each number', () => {
  const pairs = aimedAt({ texts: ['N/A'], numbers: [90] }, 'literals/texts');
  expect(pairs).toContainEqual({ a: 'N/A', b: 'n/a' });
  expect(pairs.some(({ a }) => /^[a-z]{40,}N\/A[a-z]{40,}$/.test(a))).toBe(true);
});

test.each([[{ ranges: [[0x3040, 0x30ff]], numbers: [150] }], [{ numbers: [150, 0x3040, 0x30ff] }]])(
  'a range is tried at each length, composed and decomposed: %j',
  (found) => {
    const isLongKana = (text) => /^[\u3040-\u30FF]{150,}$/.test(text);
    const kana = aimedAt(found, 'literals/ranges').filter(({ a, b }) => isLongKana(a) && isLongKana(b));
    expect(kana.some(({ a, b }) => a.length !== b.length && split(a).length === split(b).length)).toBe(true);
  },
);

test('numbers that can be no length or scalar, and ranges of nothing, do no harm', () => {
  const numbers = [0, -1, 0.5, NaN, Infinity, 2 ** 31, 2 ** 53 - 1, 1e300, 0x110000, 0xd800];
  const ranges = [
    [5, 1],
    [0xd800, 0xdfff],
    [0x10ffff, 0x10ffff],
    [0, 2 ** 32],
  ];
  const pairs = aimedAt({ numbers, ranges, texts: ['', '\uD800', 'x'.repeat(9999)] });
  expect(pairs.length).toBeGreaterThan(0);
  expect(pairs.filter(({ a, b }) => /undefined|NaN/.test(a + b))).toEqual([]);
  expect(aimedAt({})).toEqual([]);
});

test('code that is full of tables gets a bounded number of cases, the same each time', () => {
  const found = {
    numbers: range(1, 20_000),
    texts: range(1, 5000).map((index) => `text ${index}`),
    ranges: range(1, 2000).map((index) => [index * 50, index * 50 + 40]),
  };
  const pairs = aimedAt(found);
  expect(pairs.length).toBeLessThan(100_000);
  expect(pairs.reduce((cells, { a, b }) => cells + a.length * b.length, 0)).toBeLessThan(80_000_000);
  expect(JSON.stringify(aimedAt(found))).toBe(JSON.stringify(pairs));
});
