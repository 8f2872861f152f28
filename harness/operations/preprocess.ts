import * as reference from '../../ts-ref/reference/preprocess.ts';
import { Thrown } from '../protocol/answer.ts';
import { strictly } from '../protocol/codec.ts';
import {
  decodeLimits,
  decodeScalars,
  decodeSteps,
  decodeText,
  encodeLimits,
  encodeScalars,
  encodeSteps,
  encodeText,
} from '../protocol/wire.ts';
import {
  describeArguments,
  type PreprocessingArguments,
  underLimits,
  withLowerLimits,
  withoutEach,
} from './arguments.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

export interface RawText extends PreprocessingArguments {
  text: string;
}

export const preprocess: ContractOperation<RawText, { version: number; text: string }> = {
  name: 'preprocess',
  encode: ({ limits, steps, text }) => `${encodeLimits(limits)}\t${encodeSteps(steps)}\t${encodeText(text)}`,
  decode: ([limits, steps, text]) => ({
    limits: decodeLimits(limits),
    steps: decodeSteps(steps),
    text: decodeText(text),
  }),
  ...strictly(
    (line) => ({ version: Number.parseInt(line.slice(1), 10), text: decodeScalars(line)[0] }),
    ({ version, text }) => `v${version} ${encodeScalars(text)}`,
  ),
  expected({ text, steps = reference.ALL_STEPS, limits }, contract) {
    const result = reference.preprocess(text, steps, underLimits(limits, contract));
    return typeof result === 'string'
      ? new Thrown(result)
      : { version: contract.preprocessing.version, ...result };
  },
  call: ({ text, steps, limits }, module) => module.preprocess(text, { steps, limits }),
  texts: ({ text }) => ({ text }),
  withTexts: (input, [text]) => ({ ...input, text }),
  options: describeArguments,
  simpler: (input) => [...withoutEach(input, ['limits', 'steps']), ...withLowerLimits(input)],
  rule: (_, expected) => (expected instanceof Thrown ? 'preprocess-limits' : 'preprocess-form'),
  fixture: fixtureForm({
    keys: ({ text, steps, limits, error }) => ({
      text,
      steps: steps.optional(),
      limits: limits.optional(),
      preprocessed: text.optional(),
      error,
    }),
    answerKey: 'preprocessed',
    input: ({ text, steps, limits }): RawText => ({ text, steps, limits }),
    answer: ({ preprocessed = '' }, { preprocessing }) => ({
      version: preprocessing.version,
      text: preprocessed.toWellFormed(),
    }),
    writeInput: ({ text, steps, limits }) => ({ text, steps, limits }),
    writeAnswer: ({ text }) => ({ preprocessed: text }),
  }),
};
