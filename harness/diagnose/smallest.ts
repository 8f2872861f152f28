import { type Case, type Operation, textsOf } from '../operations/operation.ts';
import { Trouble } from '../protocol/answer.ts';
import type { MismatchWithCause } from './cause.ts';
import type { MismatchInRun } from './group.ts';
import type { Replay } from './replay.ts';
import { type ShrinkOptions, shrink } from './shrink.ts';

export const FEW_CALLS = 3;
/** Each costs a fresh process. */
const MOST_TRIALS = { history: 60, sequence: 100 };

/** The smallest case that shows a mismatch's cause in a fresh process. Even past the deadline, it is tried alone. */
export async function smallestLike(
  mismatch: MismatchInRun,
  replay: Replay,
  options: ShrinkOptions,
): Promise<MismatchWithCause> {
  if (!(await replay.afresh(mismatch))) {
    const earlier = await neededHistory(mismatch, replay, options);
    if (replay.problems.length > 0) return mismatch;
    const isFew = earlier.length > 0 && earlier.length <= FEW_CALLS;
    return isFew ? shrinkSequence({ ...mismatch, earlier }, replay, options) : { ...mismatch, earlier };
  }
  const smallest = await shrink<MismatchWithCause>(mismatch, replay.firstLike.bind(replay), options);
  // Shrinking shares a process, whose state may have misled it. After a crash or a hang that is fresh anyway.
  const standsAlone =
    smallest === mismatch || smallest.actual instanceof Trouble || (await replay.afresh(smallest));
  return standsAlone ? smallest : mismatch;
}

/** Halves the calls before a case for as long as it still fails after them. */
async function neededHistory(
  mismatch: MismatchInRun,
  replay: Replay,
  { deadline }: ShrinkOptions,
): Promise<Case[]> {
  let trials = 0;
  const stillFails = (earlier: Case[]) =>
    trials++ < MOST_TRIALS.history && performance.now() < deadline && replay.afresh(mismatch, earlier);
  let needed = mismatch.batch
    .slice(0, mismatch.index)
    .map((input) => ({ operation: mismatch.operation, input }));
  if (!(await stillFails(needed))) return [];
  for (let size = needed.length; size > 1; ) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < needed.length; ) {
      const fewer = needed.toSpliced(start, size);
      if (fewer.length > 0 && (await stillFails(fewer))) needed = fewer;
      else start += size;
    }
  }
  return needed;
}

/** Shrinks the texts of a case together with those of the earlier calls that it needs. */
async function shrinkSequence(
  last: MismatchWithCause & { earlier: Case[] },
  replay: Replay,
  options: ShrinkOptions,
): Promise<MismatchWithCause> {
  const { operation } = last;
  let best = last;
  let trials = 0;
  async function attempt(sequences: Case[]): Promise<Case | undefined> {
    for (const sequence of sequences) {
      if (trials++ >= MOST_TRIALS.sequence) break;
      const calls = (sequence.input as unknown[]).map((input) => ({ operation, input }));
      const earlier = calls.slice(0, -1);
      const found = await replay.afresh(calls[calls.length - 1], earlier);
      if (!found) continue;
      best = { ...found, earlier };
      return sequence;
    }
    return undefined;
  }
  const inputs = [...last.earlier, last].map(({ input }) => input);
  await shrink<Case>({ operation: sequenceOf(operation), input: inputs }, attempt, options);
  return best;
}

/** As far as shrinking goes, several calls are one case that has all their texts. */
function sequenceOf(operation: Operation): Operation {
  const textsIn = (input: unknown) => textsOf({ operation, input });
  return {
    ...operation,
    texts: (inputs: unknown[]) => Object.fromEntries(inputs.flatMap(textsIn).entries()),
    withTexts(inputs: unknown[], texts) {
      const rest = [...texts];
      return inputs.map((input) => operation.withTexts(input, rest.splice(0, textsIn(input).length)));
    },
    simpler: () => [],
  };
}
