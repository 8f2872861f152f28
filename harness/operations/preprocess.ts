import * as reference from '../../ts-ref/reference/preprocess.ts';
import {
  decodeLimits,
  decodeScalars,
  decodeSteps,
  decodeText,
  encodeLimits,
  encodeScalars,
  encodeSteps,
  encodeText,
  errorKindOf,
  refusalAnswer,
} from '../protocol/wire.ts';
import {
  describeArguments,
  type PreprocessingArguments,
  preprocessingOf,
  withLowerLimits,
  withoutEach,
} from './arguments.ts';
import { fixtureForm } from './fixture-form.ts';
import type { Operation } from './operation.ts';

export interface RawText extends PreprocessingArguments {
  text: string;
}

export const preprocess: Operation<RawText> = {
  name: 'preprocess',
  encode: ({ limits, steps, text }) => `${encodeLimits(limits)}\t${encodeSteps(steps)}\t${encodeText(text)}`,
  decode: ([limits, steps, text]) => ({
    limits: decodeLimits(limits),
    steps: decodeSteps(steps),
    text: decodeText(text),
  }),
  expected(input, oracle) {
    const result = reference.preprocess(input.text, preprocessingOf(input, oracle));
    if (typeof result === 'string') return refusalAnswer(result);
    return preprocessAnswer({ ...result, version: oracle.contract.preprocessing.version });
  },
  call: ({ text, steps, limits }, module) => preprocessAnswer(module.preprocess(text, { steps, limits })),
  texts: ({ text }) => ({ text }),
  withTexts: (input, [text]) => ({ ...input, text }),
  options: describeArguments,
  simpler: (input) => [...withoutEach(input, ['limits', 'steps']), ...withLowerLimits(input)],
  rule: (_, expected) => (errorKindOf(expected) ? 'preprocess-limits' : 'preprocess-form'),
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
    answer: ({ preprocessed = '' }, { preprocessing }) =>
      preprocessAnswer({ version: preprocessing.version, text: preprocessed }),
    writeInput: ({ text, steps, limits }) => ({ text, steps, limits }),
    writeAnswer: (answer) => ({ preprocessed: decodeScalars(answer)[0] }),
  }),
};

export function preprocessAnswer({ version, text }: { version: number; text: string }): string {
  return `v${version} ${encodeScalars(text)}`;
}
