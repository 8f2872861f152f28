import { expect, test } from 'vitest';
import { isSame, Thrown, Trouble } from '../../../harness/protocol/answer.ts';

const CRASH = new Trouble('crash', 'ended with SIGILL', '');

test.each([
  [0.7, Math.fround(0.7), true],
  [0.7, 0.70001, false],
  [20_000_000, 20_000_001, false],
  [Infinity, Number.MAX_VALUE, false],
  ['\u00E9', 'e\u0301', false],
  [1, true, false],
  [0, null, false],
  [[], {}, false],
  [[1, null], [1], false],
  [{ x: 1, y: null }, { x: 1 }, true],
  [{ x: [{ y: 1 }] }, { x: [{ y: 2 }] }, false],
  [new Thrown('inputLimit'), new Thrown('inputLimit'), true],
  [new Thrown('inputLimit'), { name: 'inputLimit' }, false],
  [CRASH, CRASH, false],
])('that %j is the same as %j is %s', (x, y, expected) => {
  expect([isSame(x, y), isSame(y, x)]).toEqual([expected, expected]);
});
