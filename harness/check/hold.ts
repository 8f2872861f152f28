import type { Contract } from '../../ts-ref/reference/contract.ts';
import { fullName, type SuiteGroup } from '../cases/select.ts';
import type { Cause, CauseFinder } from '../diagnose/cause.ts';
import { Diagnosis } from '../diagnose/diagnosis.ts';
import type { Patience } from '../protocol/pace.ts';
import { DistinctLines } from '../run/distinct.ts';
import { Lane } from '../run/lane.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Reference } from '../run/reference.ts';
import { type Reply, type Round, run } from '../run/run.ts';
import type { Fixture } from '../spec/spec.ts';
import type { Target } from '../targets/target.ts';
import { entriesOf } from './entries.ts';
import type { CheckOptions, Progress } from './options.ts';
import { merge, type Outcome } from './outcome.ts';
import { shortfallOf } from './shortfall.ts';

/** What targets are held to, and how. */
export interface Standard {
  reference: Reference;
  /** For showing and shrinking text, even where a target is the reference. */
  contract: Contract;
  /** A failure names the written one that is its very case. */
  fixtures: Fixture[];
  causesFor(target: Target): CauseFinder;
  patience: Patience;
  /** What to say of all of a target's wrong answers together. */
  adviceFor?(target: Target, wrong: Mismatch[]): Promise<string[]>;
  /** Told of each target's reply. It gives false if the mismatches in it do not fail that target. */
  onReply?(round: Round, reply: Reply, target: Target, causes: Cause[]): boolean;
}

/** A target that fails so many cases of a group has shown what that group has to show. */
const ENOUGH_FAILURES = 200;
export const SECONDS_AFTER_FAILURE = 15;

/** The engine: runs the groups, diagnoses what differs from the reference, and leaves no process behind. */
export async function hold(
  targets: Target[],
  groups: SuiteGroup[],
  standard: Standard,
  options: CheckOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { reference, patience, causesFor, onReply } = standard;
  const { secondsAfterFailure = SECONDS_AFTER_FAILURE } = options;
  const lanes = targets.map((target) => new Lane(target, patience));
  const finders = targets.map(causesFor);
  const diagnoses = targets.map((target, index) => new Diagnosis(target, finders[index]));
  const deadlines = new Map<Lane, NodeJS.Timeout>();
  const distinct = new DistinctLines();

  async function takeIn(round: Round, reply: Reply, index: number): Promise<void> {
    const [lane, diagnosis] = [lanes[index], diagnoses[index]];
    const causes = await diagnosis.add(round.batch, reply);
    if (!causes) return lane.client.close();
    const fails = onReply?.(round, reply, lane.target, causes) ?? causes.some(({ kind }) => kind !== 'drift');
    if (!fails) return;
    if (diagnosis.failuresIn(round.batch.group) >= ENOUGH_FAILURES) lane.left.add(round.batch.group);
    if (!deadlines.has(lane))
      deadlines.set(
        lane,
        setTimeout(() => lane.client.close(), secondsAfterFailure * 1000),
      );
  }

  try {
    for await (const round of run(groups, reference, lanes)) {
      await Promise.all(round.replies.map((reply, index) => takeIn(round, reply, index)));
      const { bytes, inputs } = round.batch.requests;
      distinct.add(bytes, inputs.length, (index) =>
        round.replies.some(({ answers }) => answers[index] !== undefined),
      );
      progress?.({ activity: fullName(round.batch.group), cases: distinct.count });
    }
    for (const deadline of deadlines.values()) clearTimeout(deadline);
    progress?.({ activity: 'Shrinking', cases: distinct.count });
    const entries = await entriesOf(lanes, diagnoses, standard, options);
    const suites = [...new Set(groups.map(({ suite }) => suite))].flatMap((name) => {
      const tallies = diagnoses.flatMap(({ target, tallies }) =>
        tallies.has(name) ? [[target.name, tallies.get(name)]] : [],
      );
      return tallies.length > 0 ? { name, tallies: Object.fromEntries(tallies) } : [];
    });
    const shortfalls = lanes.map((lane, index) => shortfallOf(lane, diagnoses[index], groups));
    return merge([{ cases: distinct.count, suites, lanes }, ...entries, ...shortfalls]);
  } finally {
    for (const deadline of deadlines.values()) clearTimeout(deadline);
    await Promise.all([...lanes.map(({ client }) => client), ...finders].map((open) => open.close()));
  }
}
