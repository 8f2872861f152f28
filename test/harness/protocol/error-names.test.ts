import { expect, test } from 'vitest';
import { withContractKind } from '../../../harness/compare/answer.ts';

test.each([
  ['3', {}, '3'],
  ['error DistanceError.workLimit', {}, 'error workLimit'],
  ['error Fuzzy.Failure.tooLong', {}, 'error Fuzzy.Failure.tooLong'],
  ['error Fuzzy.Failure.tooLong', { tooLong: 'inputLimit' }, 'error inputLimit'],
  ['error Fuzzy.Failure.tooLong', { 'Failure.tooLong': 'inputLimit' }, 'error inputLimit'],
  ['error Failure.tooLong', { Failure: 'workLimit', tooLong: 'inputLimit' }, 'error inputLimit'],
  ['error Input is too long.', { 'Input is too long.': 'inputLimit' }, 'error inputLimit'],
  ['error inputLimit', { inputLimit: 'workLimit' }, 'error workLimit'],
  ['error constructor', {}, 'error constructor'],
])('%s under %j reads as %s', (answer, kinds, expected) => {
  expect(withContractKind(answer, kinds)).toBe(expected);
});
