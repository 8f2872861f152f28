import { type Contract, METRICS } from '../../../ts-ref/reference/contract.ts';
import type { Pair } from '../../operations/distance.ts';
import type { MeasuredPair } from '../../operations/with-metric.ts';

/** Each pair under the metrics that only a caller can ask for. The other cases try the contract's own. */
export function* underOtherMetrics(
  pairs: Iterable<Pair & { max?: number }>,
  contract: Contract,
): Generator<MeasuredPair> {
  const others = METRICS.filter((metric) => metric !== contract.metric);
  for (const { a, b, max } of pairs) for (const metric of others) yield { a, b, max, metric };
}
