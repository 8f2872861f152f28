import { fullName, type RunGroup } from '../cases/select.ts';
import type { Problem } from '../problem.ts';
import { isRefusal } from '../protocol/answer.ts';
import { isAsked, type Lane } from '../run/lane.ts';
import type { Fixture } from '../spec/spec.ts';
import { quote } from '../text/quote.ts';

/** After a run that nothing cut short: the suites that were asked for by name, and that no target answered a case of. */
export function untakenSuites(asked: string[], lanes: Lane[]): Problem[] {
  const answered = new Set(
    lanes.flatMap((lane) => [...lane.answered]).flatMap((group) => [group.suite, fullName(group)]),
  );
  return asked
    .filter((name) => !answered.has(name))
    .map((name) => ({ message: `--suite ${name} has no case that a target can take, so it was not run.` }));
}

/** The fixtures that the team wrote, and that no target can take in any form. */
export function untakenFixtures(groups: RunGroup[], lanes: Lane[]): Problem[] {
  const left = new Map<string, Fixture>();
  for (const fixture of groups.flatMap(({ fixtures = [] }) => fixtures)) {
    if (fixture.isTeams && !fixture.isSwapped && !left.has(fixture.name)) left.set(fixture.name, fixture);
  }
  for (const group of groups) {
    for (const { name, expected } of group.fixtures ?? []) {
      if (lanes.some((lane) => lane.canTake(group) && isAsked(lane.target, expected))) left.delete(name);
    }
  }
  return [...left.values()].map(({ name, operation, expected, location }) => {
    const need = isRefusal(expected) ? 'is held to the limits and has' : 'has';
    return {
      message: `${quote(name)} was not run: no target ${need} the operation \`${operation.name}\`.`,
      location,
    };
  });
}
