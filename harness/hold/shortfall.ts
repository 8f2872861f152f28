import type { RunGroup } from '../cases/select.ts';
import type { Diagnosis } from '../diagnose/diagnosis.ts';
import type { Lane } from '../run/lane.ts';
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
  const hasStarted = client.hasGreeted;
  const unserved = hasStarted
    ? target.required.filter((operation) => !client.serves({ name: operation }))
    : [];
  const stall = client.unblamed.find(({ kind }) => kind === 'hang');
  const hasTakenNothing =
    [...diagnosis.tallies.values()].every(({ checked }) => checked === 0) &&
    hasStarted &&
    !client.hasStopped &&
    problems.length + unserved.length === 0;
  const messages = [
    unserved.map(
      (operation) =>
        `${name} does not name \`${target.aliases?.[operation] ?? operation}\` among its operations.`,
    ),
    stall ? `${name} ${stall.summary} once, but not when the same cases were put to it again.` : [],
    client.hasGivenUp ? `${name} had to be restarted too often, so its remaining cases were not run.` : [],
    hasTakenNothing ? `No selected case is one that ${name} can take, so nothing was checked.` : [],
  ].flat();

  const suitesOf = (chosen: RunGroup[]) => [...new Set(chosen.map(({ suite }) => suite))];
  const taken = suitesOf(groups.filter((group) => lane.canTake(group)));
  const lacked = suitesOf(
    groups.filter(({ suite, isPastLimits }) => !taken.includes(suite) && !isPastLimits),
  );
  const unfinished = suitesOf(groups.filter((group) => lane.canTake(group) && !lane.finished.has(group)));
  const skipped = [
    hasStarted && lacked.length > 0 ? `${listed(lacked)}, which ${name} has no function for` : [],
    hasStarted && unfinished.length > 0 ? `the rest of ${listed(unfinished)} on ${name}` : [],
    avoided.map(({ description }) => `more cases ${description} on ${name}, which crashes on them`),
  ].flat();
  return { errors: [...problems, ...messages.map((message) => ({ message }))], skipped };
}
