import type { Refusal } from '../../ts-ref/reference/contract.ts';
import * as reference from '../../ts-ref/reference/distance.ts';
import { decodeText, encodeText, refusalAnswer } from '../protocol/wire.ts';
import { fixtureForm } from './fixture-form.ts';
import type { Operation } from './operation.ts';

export interface Pair {
  a: string;
  b: string;
}

/** The distance under the target's own limits: the one operation that every target has. */
export const distance: Operation<Pair> = {
  name: 'distance',
  encode: ({ a, b }) => `${encodeText(a)}\t${encodeText(b)}`,
  decode: ([a, b]) => ({ a: decodeText(a), b: decodeText(b) }),
  expected: ({ a, b }, { split, contract }) =>
    distanceAnswer(reference.distance(a, b, split, contract.limits)),
  call: ({ a, b }, module) => String(module.distance(a, b)),
  texts: ({ a, b }) => ({ a, b }),
  withTexts: (_, [a, b]) => ({ a, b }),
  options: () => [],
  simpler: () => [],
  fixture: fixtureForm({
    keys: ({ text, count, error }) => ({ a: text, b: text, distance: count.optional(), error }),
    answerKey: 'distance',
    isSymmetric: true,
    input: ({ a, b }) => ({ a, b }),
    answer: (written) => String(written.distance),
    writeInput: ({ a, b }) => ({ a, b }),
    writeAnswer: (answer) => ({ distance: answer === 'further' ? answer : Number(answer) }),
  }),
};

export function distanceAnswer(answer: number | 'further' | Refusal): string {
  return typeof answer === 'number' || answer === 'further' ? String(answer) : refusalAnswer(answer);
}
