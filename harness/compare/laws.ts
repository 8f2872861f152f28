import type { Batch } from '../cases/batches.ts';
import type { Answer } from './answer.ts';

/** The indices of the cases whose answers break the batch's law. Refused inputs take no part. */
export function brokenLaws({ group: { law } }: Batch, answers: readonly Answer[]): Set<number> {
  const broken = new Set<number>();
  if (!law) return broken;
  for (let start = 0; start + law.arity <= answers.length; start += law.arity) {
    const distances = answers.slice(start, start + law.arity).map(Number);
    if (distances.some(Number.isNaN) || law.holds(distances)) continue;
    for (const offset of distances.keys()) broken.add(start + offset);
  }
  return broken;
}
