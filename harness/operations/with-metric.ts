import { METRICS, type Metric } from '../../ts-ref/reference/contract.ts';
import { distance, type Pair } from './distance.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';
import { within } from './within.ts';

export interface MeasuredPair extends Pair {
  metric: Metric;
  /** Without one, the plain distance. */
  max?: number;
}

/** The distance, or its cut-off form, under a metric that the caller chooses. */
export const withMetric: ContractOperation<MeasuredPair, number | 'further'> = {
  name: 'withMetric',
  encode: (input) => `${input.metric}\t${input.max ?? ''}\t${distance.encode(input)}`,
  decode: ([metric, max, ...pair]) => ({
    ...distance.decode(pair),
    metric: METRICS.find((known) => known === metric) as Metric,
    max: max === '' ? undefined : Number(max),
  }),
  write: within.write,
  read: within.read,
  expected: ({ a, b, metric, max = Infinity }, contract) =>
    within.expected({ a, b, max }, { ...contract, metric }),
  call({ a, b, metric, max }, module) {
    return max === undefined
      ? module.distance(a, b, { metric })
      : (module.distanceWithin(a, b, max, { metric }) ?? 'further');
  },
  texts: distance.texts,
  withTexts: (input, [a, b]) => ({ ...input, a, b }),
  options: ({ metric, max }) => [`the metric ${metric}`, ...(max === undefined ? [] : [`at most ${max}`])],
  simpler: (input) => (input.max === undefined ? [] : [{ ...input, max: undefined }]),
  rule: () => 'caller-metric',
  fixture: fixtureForm({
    ...within.fixture,
    keys: ({ text, option, oneOf, countOrFurther, error }) => ({
      a: text,
      b: text,
      metric: oneOf(METRICS),
      atMost: option.optional(),
      distance: countOrFurther.optional(),
      error,
    }),
    input: ({ a, b, metric, atMost }): MeasuredPair => ({ a, b, metric, max: atMost }),
    writeInput: ({ a, b, metric, max }) => ({ a, b, metric, atMost: max }),
  }),
};
