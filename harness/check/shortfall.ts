import { fullName, type RunGroup } from '../cases/select.ts';
import type { Diagnosis } from '../diagnose/diagnosis.ts';
import type { Problem } from '../problem.ts';
import { isRefusal } from '../protocol/answer.ts';
import type { Lane } from '../run/lane.ts';
import { quote } from '../text/quote.ts';
import { listed } from '../text/words.ts';
import type { Outcome } from './outcome.ts';

/** Every way in which a target was checked less than was asked: as errors, or else as things to say. */
export function shortfallOf(
  lane: Lane,
  diagnosis: Diagnosis,
  groups: RunGroup[],
): Pick<Outcome, 'errors' | 'skipped'> {
  const { client, target, avoided } = lane;
  const { name } = target;
  const problems = [...client.problems, ...lane.problems, ...diagnosis.problems];
  const hasStarted = !client.stoppedAtStart && client.problems.length === 0;
  const lacking = hasStarted
    ? target.required.filter((operation) => !client.serves({ name: operation }))
    : [];
  const stall = client.unblamed.find(({ kind }) => kind === 'hang');
  const hasTakenNothing =
    [...diagnosis.tallies.values()].every(({ checked }) => checked === 0) &&
    hasStarted &&
    problems.length + lacking.length === 0;
  const messages = [
    lacking.map(
      (operation) =>
        `${name} does not name \`${target.aliases?.[operation] ?? operation}\` among its operations.`,
    ),
    stall ? `${name} ${stall.summary} once, but not when the same cases were put to it again.` : [],
    client.hasGivenUp ? `${name} had to be restarted too often, so its remaining cases were not run.` : [],
    hasTakenNothing ? `No selected case is one that ${name} can take, so nothing was checked.` : [],
  ].flat();

  const suitesOf = (chosen: RunGroup[]) => [...new Set(chosen.map(({ suite }) => suite))];
  const taken = suitesOf(groups.filter((group) => lane.canTake(group)));
  const untaken = suitesOf(
    groups.filter(({ suite, isPastLimits }) => !taken.includes(suite) && !isPastLimits),
  );
  const unfinished = suitesOf(groups.filter((group) => lane.canTake(group) && !lane.finished.has(group)));
  const skipped = [
    hasStarted && untaken.length > 0 ? `${listed(untaken)}, which ${name} has no function for` : [],
    hasStarted && unfinished.length > 0 ? `the rest of ${listed(unfinished)} on ${name}` : [],
    avoided.map(({ description }) => `more cases ${description} on ${name}, which crashes on them`),
  ].flat();
  return { errors: [...problems, ...messages.map((message) => ({ message }))], skipped };
}

/** The suites that were asked for by name, and the fixtures that the team wrote, that no target can take. */
export function untaken(
  groups: RunGroup[],
  asked: string[],
  { lanes, errors }: { lanes: Lane[]; errors: Problem[] },
): Problem[] {
  if (errors.length > 0 || lanes.some(({ client }) => client.stoppedAtStart)) return [];
  const taken = groups.filter(
    (group) => lanes.some((lane) => lane.canTake(group)) && group.fixtures?.length !== 0,
  );
  const suites = asked
    .filter((name) => !taken.some((group) => name === group.suite || name === fullName(group)))
    .map((name) => ({ message: `--suite ${name} has no case that a target can take, so it was not run.` }));

  const takenFixtures = new Set(
    taken.flatMap((group) => {
      const hasLimits = lanes.some((lane) => lane.canTake(group) && lane.target.limits);
      return (group.fixtures ?? []).flatMap(({ name, expected }) =>
        hasLimits || !isRefusal(expected) ? name : [],
      );
    }),
  );
  const fixtures = new Map(
    groups
      .flatMap(({ fixtures = [] }) => fixtures.map((fixture) => [fixture.name, fixture] as const))
      .reverse(),
  );
  const left = [...fixtures.values()]
    .reverse()
    .filter(({ name, isTeams, isSwapped }) => isTeams && !isSwapped && !takenFixtures.has(name));
  return [
    ...suites,
    ...left.map(({ name, operation, expected, location }) => {
      const need = isRefusal(expected) ? 'is held to the limits and has' : 'has';
      return {
        message: `${quote(name)} was not run: no target ${need} the operation \`${operation.name}\`.`,
        location,
      };
    }),
  ];
}
