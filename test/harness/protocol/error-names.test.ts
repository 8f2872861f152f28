import { expect, test } from 'vitest';
import { Thrown } from '../../../harness/protocol/answer.ts';
import { renamed } from '../../../harness/protocol/error-names.ts';

test.each([
  ['DistanceError.workLimit', {}, 'workLimit'],
  ['Fuzzy.Failure.tooLong', {}, 'Fuzzy.Failure.tooLong'],
  ['Fuzzy.Failure.tooLong', { tooLong: 'inputLimit' }, 'inputLimit'],
  ['Fuzzy.Failure.tooLong', { 'Failure.tooLong': 'inputLimit' }, 'inputLimit'],
  ['Failure.tooLong', { Failure: 'workLimit', tooLong: 'inputLimit' }, 'inputLimit'],
  ['Input is too long.', { 'Input is too long.': 'inputLimit' }, 'inputLimit'],
  ['inputLimit', { inputLimit: 'workLimit' }, 'workLimit'],
  ['constructor', {}, 'constructor'],
])('%s under %j reads as %s', (answer, kinds, expected) => {
  expect(renamed(new Thrown(answer), kinds).name).toBe(expected);
});
