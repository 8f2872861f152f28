import type { Limits } from '../../ts-ref/reference/contract.ts';
import { distanceWithin } from '../../ts-ref/reference/distance.ts';
import { orThrown } from '../protocol/answer.ts';
import { strictly } from '../protocol/codec.ts';
import { decodeLimits, encodeLimits } from '../protocol/wire.ts';
import { describeArguments, underLimits, withLowerLimits, withoutEach } from './arguments.ts';
import { distance, type Pair } from './distance.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

export interface CutOffPair extends Pair {
  max: number;
  limits?: Limits;
}

/** The cut-off form: the distance if it is at most `max`, or else `further`. */
export const within: ContractOperation<CutOffPair, number | 'further'> = {
  name: 'within',
  encode: (input) => `${encodeLimits(input.limits)}\t${input.max}\t${distance.encode(input)}`,
  decode: ([limits, max, ...pair]) => ({
    ...distance.decode(pair),
    max: Number(max),
    limits: decodeLimits(limits),
  }),
  ...strictly((line) => (line === 'further' ? line : Number(line)), String),
  expected: ({ a, b, max, limits }, contract) =>
    orThrown<number | 'further'>(distanceWithin(a, b, max, underLimits(limits, contract))),
  call: ({ a, b, max, limits }, module) => module.distanceWithin(a, b, max, limits) ?? 'further',
  texts: distance.texts,
  withTexts: (input, [a, b]) => ({ ...input, a, b }),
  options: (input) => [`at most ${input.max}`, ...describeArguments(input)],
  simpler: (input) => [
    ...withoutEach(input, ['limits']),
    ...withLowerLimits(input),
    ...[0, Math.floor(input.max / 2), input.max - 1]
      .filter((max) => max >= 0 && max < input.max)
      .map((max) => ({ ...input, max })),
  ],
  rule: () => 'cut-off',
  fixture: fixtureForm({
    ...distance.fixture,
    keys: ({ text, option, limits, countOrFurther, error }) => ({
      a: text,
      b: text,
      atMost: option,
      limits: limits.optional(),
      distance: countOrFurther.optional(),
      error,
    }),
    input: ({ a, b, atMost, limits }): CutOffPair => ({ a, b, max: atMost, limits }),
    writeInput: ({ a, b, max, limits }) => ({ a, b, atMost: max, limits }),
  }),
};
