import type { Contract } from '../../ts-ref/reference/contract.ts';
import { fullName, type RunGroup } from '../cases/select.ts';
import { type Cause, type CauseFinder, isBug, type MismatchWithCause } from '../diagnose/cause.ts';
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
  /** One for each use, as a target can answer only one asker at a time. */
  referenceFor(): Reference;
  /** For showing and shrinking text, even where a target is the reference. */
  contract: Contract;
  /** A failure names the written one that is its very case. */
  fixtures: Fixture[];
  causesFor(target: Target): CauseFinder;
  patience: Patience;
  /** What to say of all of a target's wrong answers together. */
  adviceFor?(target: Target, wrong: Mismatch[]): Promise<string[]>;
  onRound?(round: Round): void;
  onDrift?(mismatch: MismatchWithCause, target: Target, group: RunGroup): void;
  /** Told of each mismatch. It gives true for one that is known, and fails nothing. */
  isAccepted?(mismatch: Reply['mismatches'][number], cause: Cause, target: Target, round: Round): boolean;
}

/** A target that fails so many cases of a group has shown what that group has to show. */
const ENOUGH_FAILURES = 200;
const SECONDS_AFTER_FAILURE = 15;

/** The engine: runs the groups, diagnoses what differs from the reference, and leaves no process behind. */
export async function hold(
  targets: Target[],
  groups: RunGroup[],
  standard: Standard,
  options: CheckOptions,
  progress?: Progress,
): Promise<Outcome & { lanes: Lane[] }> {
  const { referenceFor, patience, causesFor, onRound, onDrift, isAccepted } = standard;
  const { secondsAfterFailure = SECONDS_AFTER_FAILURE } = options;
  const lanes = targets.map((target) => new Lane(target, patience));
  const finders = targets.map(causesFor);
  const diagnoses = targets.map((target, index) => new Diagnosis(target, finders[index]));
  let deadline: NodeJS.Timeout | undefined;
  const distinct = new DistinctLines();

  async function takeIn(round: Round, reply: Reply, index: number): Promise<void> {
    const [lane, diagnosis] = [lanes[index], diagnoses[index]];
    const mismatches = await diagnosis.add(
      round.batch,
      reply,
      (mismatch, cause) => isAccepted?.(mismatch, cause, lane.target, round) ?? false,
    );
    for (const mismatch of mismatches)
      if (mismatch.cause.kind === 'drift') onDrift?.(mismatch, lane.target, round.batch.group);
    if (diagnosis.problems.length > 0) await lane.client.close();
    if (diagnosis.failuresIn(round.batch.group) >= ENOUGH_FAILURES) lane.left.add(round.batch.group);
    // Every difference between targets is wanted, so only a bug cuts a run short.
    const hasBug = mismatches.some(({ cause }) => isBug(cause));
    if (!hasBug && lane.client.unblamed.every(({ kind }) => kind === 'hang')) return;
    deadline ??= setTimeout(
      () => Promise.all(lanes.map(({ client }) => client.close())),
      secondsAfterFailure * 1000,
    );
  }

  try {
    for await (const round of run(groups, referenceFor(), lanes)) {
      onRound?.(round);
      await Promise.all(round.replies.map((reply, index) => takeIn(round, reply, index)));
      const { bytes, inputs } = round.batch.requests;
      distinct.add(bytes, inputs.length, (index) =>
        round.replies.some(({ answers }) => answers[index] !== undefined),
      );
      progress?.({ activity: fullName(round.batch.group), cases: distinct.count });
    }
    clearTimeout(deadline);
    progress?.({ activity: 'Shrinking', cases: distinct.count });
    const entries = await entriesOf(lanes, diagnoses, standard, options);
    const suites = [...new Set(groups.map(({ suite }) => suite))].flatMap((name) => {
      const tallies = diagnoses.flatMap(({ target, tallies }) =>
        tallies.has(name) ? [[target.name, tallies.get(name)]] : [],
      );
      return tallies.length > 0 ? { name, tallies: Object.fromEntries(tallies) } : [];
    });
    const shortfalls = lanes.map((lane, index) => shortfallOf(lane, diagnoses[index], groups));
    return { ...merge([{ cases: distinct.count, suites }, ...entries, ...shortfalls]), lanes };
  } finally {
    clearTimeout(deadline);
    await Promise.all([...lanes.map(({ client }) => client), ...finders].map((open) => open.close()));
  }
}
