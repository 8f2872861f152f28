import * as reference from '../../ts-ref/reference/distance.ts';
import { orThrown } from '../protocol/answer.ts';
import { strictly } from '../protocol/codec.ts';
import { decodeText, encodeText } from '../protocol/wire.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

export interface Pair {
  a: string;
  b: string;
}

/** The distance under the target's own limits. */
export const distance: ContractOperation<Pair, number> = {
  name: 'distance',
  encode: ({ a, b }) => `${encodeText(a)}\t${encodeText(b)}`,
  decode: ([a, b]) => ({ a: decodeText(a), b: decodeText(b) }),
  ...strictly<number>(Number, String),
  expected: ({ a, b }, contract) => orThrown(reference.distance(a, b, contract)),
  fromDistance: (distance) => distance,
  call: ({ a, b }, module) => module.distance(a, b),
  texts: ({ a, b }) => ({ a, b }),
  withTexts: (_, [a, b]) => ({ a, b }),
  options: () => [],
  simpler: () => [],
  fixture: fixtureForm({
    keys: ({ text, count, error }) => ({ a: text, b: text, distance: count.optional(), error }),
    answerKey: 'distance',
    isSymmetric: true,
    input: ({ a, b }) => ({ a, b }),
    answer: (written) => written.distance as number,
    writeInput: ({ a, b }) => ({ a, b }),
    writeAnswer: (distance) => ({ distance }),
  }),
};
