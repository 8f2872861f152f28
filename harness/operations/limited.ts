import type { Limits } from '../../ts-ref/reference/contract.ts';
import { decodeLimits, encodeLimits } from '../protocol/wire.ts';
import { describeArguments, underLimits, withLowerLimits } from './arguments.ts';
import { distance, type Pair } from './distance.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

export interface LimitedPair extends Pair {
  limits: Limits;
}

/** The distance under limits that the caller passes. */
export const limited: ContractOperation<LimitedPair, number> = {
  name: 'limited',
  encode: (input) => `${encodeLimits(input.limits)}\t${distance.encode(input)}`,
  decode: ([limits, ...pair]) => ({ ...distance.decode(pair), limits: decodeLimits(limits) as Limits }),
  write: distance.write,
  read: distance.read,
  expected: (input, contract) => distance.expected(input, underLimits(input.limits, contract)),
  call: ({ a, b, limits }, module) => module.distance(a, b, limits),
  texts: distance.texts,
  withTexts: (input, [a, b]) => ({ ...input, a, b }),
  options: describeArguments,
  simpler: withLowerLimits,
  rule: () => 'caller-limits',
  fixture: fixtureForm({
    ...distance.fixture,
    keys: ({ text, limits, count, error }) => ({
      a: text,
      b: text,
      limits,
      distance: count.optional(),
      error,
    }),
    input: ({ a, b, limits }) => ({ a, b, limits }),
    writeInput: ({ a, b, limits }) => ({ a, b, limits }),
  }),
};
