import { expect, test } from 'vitest';
import { DistinctLines } from '../../../harness/run/distinct.ts';

test('a line counts once, in whichever batch it comes, and only if it was answered', () => {
  const distinct = new DistinctLines();
  distinct.add(Buffer.from('a\tb\nab\t\na\tb\n'), 3, () => true);
  distinct.add(Buffer.from('ab\t\n构\nunanswered\n'), 3, (line) => line < 2);
  expect(distinct.count).toBe(3);
});

test('of a million lines that differ little, next to none is missed', () => {
  const distinct = new DistinctLines();
  const lines = Buffer.from(
    Array.from({ length: 1e6 }, (_, index) => `distance\t${index.toString(4)}\tx\n`).join(''),
  );
  distinct.add(lines, 1e6, () => true);
  distinct.add(lines, 1e6, () => true);
  expect(distinct.count).toBeLessThanOrEqual(1e6);
  expect(distinct.count).toBeGreaterThan(1e6 - 10);
});
