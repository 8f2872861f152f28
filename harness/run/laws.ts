import type { Law } from '../cases/suite.ts';
import type { Answer } from '../protocol/answer.ts';

/** The indices of the cases whose answers break a law. Those with no distance for an answer take no part. */
export function brokenLaws(law: Law | undefined, answers: readonly (Answer | undefined)[]): Set<number> {
  const broken = new Set<number>();
  for (let start = 0; law && start + law.arity <= answers.length; start += law.arity) {
    const distances = answers.slice(start, start + law.arity).filter((answer) => typeof answer === 'number');
    if (distances.length < law.arity || law.holds(distances)) continue;
    for (const offset of distances.keys()) broken.add(start + offset);
  }
  return broken;
}
