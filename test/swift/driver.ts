import { execa } from 'execa';
import { expect } from 'vitest';
import type { Case } from '../../harness/operations/operation.ts';
import { answerLine, requestLine } from '../../harness/protocol/codec.ts';
import { swiftSources } from '../../harness/spec/generators/swift.ts';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import { folderWith } from '../scratch.ts';

/** A case, and the line that must answer it. */
export type Answered = [Case, string];

/** Builds the library under a contract, with its bounds checks on, and holds it to the answers. */
export async function expectAnswers(contract: Contract, answered: Answered[]) {
  const sources = swiftSources(contract);
  const cwd = folderWith(sources);
  await execa({ cwd })`swiftc -wmo -warnings-as-errors ${Object.keys(sources)} -o driver`;
  const requests = answered.map(([request]) => requestLine(request));
  const input = [...requests, 'flush\t1\n'].join('\n');
  const { stdout } = await execa({ cwd, input, lines: true })`sh -c ${'./driver 3<&0 4>&1'}`;
  const wrong = answered
    .map(([, expected], index) => ({ request: requests[index], expected, got: stdout[index + 1] }))
    .filter(({ expected, got }) => expected !== got);
  expect(wrong.slice(0, 5)).toEqual([]);
}

export function byReference(contract: Contract, cases: Case[]): Answered[] {
  return cases.map(({ operation, input }) => [
    { operation, input },
    answerLine(operation, operation.expected(input, contract)),
  ]);
}
