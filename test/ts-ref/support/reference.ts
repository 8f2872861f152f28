import fc from 'fast-check';
import { expect } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import type { Operation } from '../../../harness/operations/operation.ts';
import { answerLine } from '../../../harness/protocol/codec.ts';
import * as library from '../../../ts-ref/library/index.ts';
import { libraryAnswer } from './answers.ts';

export const contract = loadContract();

/** The contract's limits can be edited, so a test that needs room passes these. */
export const ROOMY = { bytes: 2 ** 53, characters: 2 ** 53, cells: 2 ** 53 };

export function sample<T>(arbitrary: fc.Arbitrary<T>, count: number): T[] {
  return fc.sample(arbitrary, { seed: 1, numRuns: count });
}

export function expectAgreement<Input>(
  operation: Operation<Input>,
  inputs: Iterable<Input>,
  under = { contract, library },
): void {
  let count = 0;
  for (const input of inputs) {
    const actual = libraryAnswer({ operation: operation as Operation, input }, under.library);
    const expected = answerLine(operation, operation.expected(input, under.contract));
    if (actual !== expected) expect(actual, JSON.stringify(input)).toBe(expected);
    count++;
  }
  expect(count).toBeGreaterThan(0);
}
