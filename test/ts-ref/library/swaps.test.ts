import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withMetric } from '../../../harness/operations/with-metric.ts';
import { distance, distanceWithin } from '../../../ts-ref/library/index.ts';
import { editMatrix } from '../../../ts-ref/reference/distance.ts';
import { expectAgreement, ROOMY, sample } from '../support/reference.ts';
import { textOver, trickyPair } from '../support/texts.ts';

const OSA = { ...ROOMY, metric: 'osa' } as const;

/** The distance, and the cut-off just below, at and above it. */
function expectRight(left: string[], right: string[]): void {
  const [a, b] = [left.join(''), right.join('')];
  const found = editMatrix(left, right, 'osa')[left.length][right.length];
  const cutOffs = [found, found + 1, ...(found > 0 ? [found - 1] : [])];
  const actual = [distance(a, b, OSA), ...cutOffs.map((max) => distanceWithin(a, b, max, OSA))];
  const expected = [found, ...cutOffs.map((max) => (max < found ? undefined : found))];
  if (actual.join() !== expected.join()) expect(actual, `${a} ${b}`).toEqual(expected);
}

const swapped = (text: string[], at: number) => text.toSpliced(at, 2, text[at + 1], text[at]);

test('a swap is one edit, and its characters are not edited again', () => {
  expect(distance('ab', 'ba', OSA)).toBe(1);
  expect(distance('ab', 'ba', { metric: 'levenshtein' })).toBe(2);
  expect(distance('CA', 'ABC', OSA)).toBe(3);
});

test.each([[[...'abc']], [[...'a👨👩']]])('all pairs of up to four of %j are right', (alphabet) => {
  const texts: string[][] = [[]];
  for (const text of texts) if (text.length < 4) texts.push(...alphabet.map((next) => [...text, next]));
  for (const left of texts) for (const right of texts) expectRight(left, right);
});

test('a swap counts at each place, on each edge of the band', () => {
  const text = Array.from({ length: 70 }, (_, index) => String.fromCharCode(0x4e00 + index));
  for (let at = 0; at < text.length - 1; at++) {
    const other = swapped(text, at);
    expectRight(['<', ...text, '<'], ['>', ...other, '>']);
    for (const pad of [['x'], ['x', 'x']]) {
      expectRight([...pad, ...text], [...other, ...pad]);
      expectRight([...text, ...pad], [...pad, ...other]);
      expectRight(text, [...pad, ...other, ...pad]);
    }
  }
});

test('long texts of few letters, unrelated or a few edits apart, are right', () => {
  const text = textOver([...'abc'], 100, 25).map((text) => [...text]);
  for (const [left, other, places] of sample(
    fc.tuple(text, text, fc.array(fc.nat(), { maxLength: 8 })),
    600,
  )) {
    expectRight(left, other);
    const edit = (text: string[], place: number) => {
      const at = (place >> 2) % (text.length - 1);
      return [text.toSpliced(at, 1), text.toSpliced(at, 0, 'a')][place & 3] ?? swapped(text, at);
    };
    expectRight(left, places.reduce(edit, left));
  }
});

test('tricky pairs that share their ends agree with the reference', () => {
  const inputs = sample(fc.tuple(trickyPair, fc.option(fc.nat(3), { nil: undefined })), 5000);
  expectAgreement(
    withMetric,
    inputs.map(([pair, max]) => ({ ...pair, max, metric: 'osa' as const })),
  );
});

test('an unknown metric is refused before the texts are measured', () => {
  const expected = "Expected `metric` to be 'levenshtein' or 'osa', got";
  expect(() => distance('ab', '', { bytes: 1, metric: 'OSA' as never })).toThrow(
    new RangeError(`${expected} a string`),
  );
  expect(() => distance('', '', { metric: null as never })).toThrow(new TypeError(`${expected} null`));
});
