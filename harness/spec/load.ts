import { resolve } from 'node:path';
import type { Choices } from '../contract/choices.ts';
import { describeCondition, holds } from '../contract/conditions.ts';
import { readContract } from '../contract/load.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck, distinctProblems, type Problem } from '../problem.ts';
import { derivedFixtures } from './derived/index.ts';
import { withOwnership } from './fixtures/ownership.ts';
import { readFixtures } from './fixtures/read.ts';
import { bothWaysRound } from './fixtures/swap.ts';
import { verifyFixtures } from './fixtures/verify.ts';
import type { Spec } from './spec.ts';

/**
 * Reads a spec folder, the package's own by default, with any `choices` in place of its contract's.
 * Throws `CannotCheck` with all that is wrong in it.
 */
export function loadSpec(directory = packagePath('spec'), choices: Partial<Choices> = {}): Spec {
  const problems: Problem[] = [];
  const contract = readContract(directory, problems, choices);
  const written = withOwnership(readFixtures(directory, problems));
  if (!contract) throw new CannotCheck(inReadingOrder(problems));
  const verified = verifyFixtures(
    written.filter(({ when }) => holds(when, contract)),
    contract,
    problems,
  );
  if (problems.length > 0) throw new CannotCheck(inReadingOrder(problems));
  const fixtures = [...verified, ...derivedFixtures(contract)].flatMap(bothWaysRound);
  const leftOut = written
    .filter(({ when }) => !holds(when, contract))
    .map(({ name, isTeams, when, location }) => ({ name, isTeams, when: describeCondition(when), location }));
  const isOverridden = Object.values(choices).some(Boolean);
  return { contract, directory: resolve(directory), isOverridden, fixtures, leftOut };
}

/** Each problem once, though many aliases lead to it. */
function inReadingOrder(problems: Problem[]): Problem[] {
  const place = ({ location }: Problem) => `${location?.file}\0${String(location?.line ?? 0).padStart(9)}`;
  return distinctProblems(problems).sort((x, y) => Number(place(x) > place(y)) - Number(place(x) < place(y)));
}
