import { expect, test } from 'vitest';
import { comparedOperation } from '../../../harness/operations/compared.ts';

test.each([
  [3, 5, true],
  [999, 3, true],
  [999, -1, true],
  [999, 2 ** 31 - 1, true],
  [Infinity, null, true],
  [true, 2, true],
  [1, 2, false],
  [2, 3, false],
  [85, 40, false],
  [2.5, 3.5, false],
])('With a cut-off of 2, whether %s agrees with %s is %s', (x, y, agrees) => {
  const { means } = comparedOperation('score', 'cutOff');
  const input = { texts: ['apple', 'melon'], max: 2 };
  expect([means(x, y, input), means(y, x, input)]).toEqual([agrees, agrees]);
});
