import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { madeAhead } from '../../../harness/cases/ahead.ts';

function source(count) {
  const made = [];
  function* batches() {
    for (let index = 0; index < count; index++) {
      made.push(index);
      yield { index, requests: { bytes: { length: 10_000_000 } } };
    }
  }
  return { made, batches: batches() };
}

test('a long wait makes only so many batches ahead, and none is lost or out of order', async () => {
  const { made, batches } = source(6);
  const all = await madeAhead(
    batches,
    expect
      .poll(() => made.length)
      .toBe(3)
      .then(() => setTimeout(20)),
  );
  expect(made).toHaveLength(3);
  expect([...all].map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a failed build is passed on', async () => {
  await expect(madeAhead(source(6).batches, Promise.reject(new Error('no toolchain')))).rejects.toThrow(
    'no toolchain',
  );
});
