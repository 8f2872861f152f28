import { expect, test } from 'vitest';
import { smallestLike } from '../../../harness/diagnose/smallest.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { loadSpec } from '../../../harness/spec/load.ts';

const input = { a: 'ab', b: 'ba' };
const mismatch = { operation: distance, input, cause: { kind: 'wrong-answer' }, batch: [input], index: 0 };
const tooLate = { contract: loadSpec().contract, deadline: 0 };

test.each([
  [mismatch, undefined],
  [undefined, []],
])(
  'past the deadline a case is still tried alone, so that it is not said to fail alone',
  async (alone, earlier) => {
    const replay = { afresh: async () => alone, firstLike: async () => undefined, problems: [] };
    expect((await smallestLike(mismatch, replay, tooLate)).earlier).toEqual(earlier);
  },
);
