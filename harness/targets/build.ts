import { CannotCheck, distinctProblems } from '../problem.ts';
import type { Spec } from '../spec/spec.ts';
import type { Target, TargetSettings } from './target.ts';

/** Builds all targets at the same time. */
export function buildTargets(targets: TargetSettings[], spec: Spec): Promise<Target[]> {
  return allOrProblems(targets.map((target) => buildTarget(target, spec)));
}

/** Waits for everything, so that all problems come together, each once. */
export async function allOrProblems<Result>(work: Promise<Result>[]): Promise<Result[]> {
  const outcomes = await Promise.allSettled(work);
  const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
  const problems = errors.flatMap((error) => {
    if (error instanceof CannotCheck) return error.problems;
    // A file that cannot be read is the user's to mend, not a fault of ours.
    if (error.syscall) return { message: error.message };
    throw error;
  });
  if (problems.length > 0) throw new CannotCheck(distinctProblems(problems));
  return Promise.all(work);
}

export async function buildTarget(settings: TargetSettings, spec: Spec): Promise<Target> {
  const { name, language, sources, distance, compared = [], host, errors, limits, allowDrift } = settings;
  const calls = distance ? [distance] : [];
  const program = await language.build({ sources, calls: [...calls, ...compared], host }, spec);
  return {
    ...program,
    name,
    language: language.key,
    caveat: language.caveat?.(program.runtime),
    errors,
    limits,
    allowDrift,
    required: calls.map(({ operation }) => operation),
  };
}
