import { complaint } from './arguments.ts';
import { METRIC } from './generated/contract.ts';

/** Under `osa` (optimal string alignment) a swap of neighbours is one edit, but neither may be edited again. */
export type Metric = 'levenshtein' | 'osa';

export function countsSwaps(metric: Metric = METRIC): boolean {
  if (metric === 'levenshtein' || metric === 'osa') return metric === 'osa';
  const Fault = typeof metric === 'string' ? RangeError : TypeError;
  throw new Fault(complaint('metric', "'levenshtein' or 'osa'", metric));
}
