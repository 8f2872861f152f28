import type { ContractCase } from '../../operations/operation.ts';
import { answerLine, requestLine } from '../../protocol/codec.ts';
import type { Spec } from '../spec.ts';
import type { Frozen } from './file.ts';
import { sampleCases } from './samples.ts';
import { UNSTATED, valuesOf } from './values.ts';

/** The behaviour of a spec, as a record to hold its next version against. */
export function freeze(spec: Spec): Frozen {
  const answer = (sample: ContractCase) => sample.operation.expected(sample.input, spec.contract);
  const samples = sampleCases(spec.contract).map((sample) => ({ ...sample, expected: answer(sample) }));
  const cases = [...spec.fixtures.filter(({ isSwapped }) => !isSwapped), ...samples];
  return {
    // So a contract that has no use for a newer key keeps its record as it is.
    values: Object.fromEntries(
      Object.entries(valuesOf(spec.contract)).filter(([key, value]) => value !== UNSTATED[key]),
    ),
    answers: cases.map((item) => ({
      name: item.name,
      request: requestLine(item),
      answer: answerLine(item.operation, item.expected),
    })),
  };
}
