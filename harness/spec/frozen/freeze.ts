import { type Case, requestLine } from '../../operations/operation.ts';
import { contractOracle } from '../../operations/oracle.ts';
import type { Spec } from '../spec.ts';
import type { Frozen } from './file.ts';
import { sampleCases } from './samples.ts';
import { valuesOf } from './values.ts';

/** The behaviour of a spec, as a record to hold its next version against. */
export function freeze(spec: Spec): Frozen {
  const oracle = contractOracle(spec);
  const answer = (sample: Case) => sample.operation.expected(sample.input, oracle);
  const samples = sampleCases(spec).map((sample) => ({ ...sample, expected: answer(sample) }));
  const cases = [...spec.fixtures.filter(({ isSwapped }) => !isSwapped), ...samples];
  return {
    values: valuesOf(spec),
    answers: cases.map((item) => ({ name: item.name, request: requestLine(item), answer: item.expected })),
  };
}
