import { CannotCheck } from '../problem.ts';
import type { Target } from '../targets/target.ts';

/** Waits for every build, so that all their problems come together, each once. */
export async function allPrepared<T = Target>(preparing: Promise<T>[]): Promise<T[]> {
  const outcomes = await Promise.allSettled(preparing);
  const errors = new Set(
    outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : [])),
  );
  for (const error of errors) if (!(error instanceof CannotCheck)) throw error;
  if (errors.size > 0) throw new CannotCheck([...errors].flatMap(({ problems }) => problems));
  return Promise.all(preparing);
}
