import { setImmediate as letPipesFlow } from 'node:timers/promises';
import { type Batch, batchesOf } from '../cases/batches.ts';
import type { RunGroup } from '../cases/select.ts';
import { CannotCheck } from '../problem.ts';
import { type Answer, isRefusal, Trouble } from '../protocol/answer.ts';
import { requestLine } from '../protocol/codec.ts';
import { formatRequest } from '../text/notation.ts';
import type { Lane, Taken } from './lane.ts';
import { brokenLaws } from './laws.ts';
import { agrees, type Mismatch } from './mismatch.ts';
import type { Reference } from './reference.ts';

/** What came of one batch. */
export interface Round {
  batch: Batch;
  /** One for each lane, in order. */
  replies: Reply[];
}

export interface Reply extends Taken {
  checked: number;
  hasRefused: boolean;
  /** Each with its index in the batch. */
  mismatches: (Mismatch & { index: number; breaksLaw: boolean })[];
}

/** How far the making of cases may run ahead of the slowest target, which bounds the memory. */
const BATCHES_AHEAD = 4;

/** Puts each group to every lane that wants it, and gives the rounds in order. */
export async function* run(groups: RunGroup[], reference: Reference, lanes: Lane[]): AsyncGenerator<Round> {
  await Promise.all(lanes.map(({ idle }) => idle));
  const inFlight: Promise<Round>[] = [];
  for (const group of groups) {
    const isWanted = () => lanes.some((lane) => lane.wants(group));
    if (group.isBred) for (const round of inFlight.splice(0)) yield await round;
    let isWhole = isWanted();
    for (const batch of isWhole ? batchesOf(group) : []) {
      isWhole = isWanted();
      if (!isWhole) break;
      // The first lane's answers to a batch serve as they come, so that both sides work at once.
      const expected = reference.isFirstTarget ? undefined : await expectedOf(batch, reference);
      const answers = Promise.all(lanes.map((lane) => lane.take(batch, expected)));
      inFlight.push(
        answers.then((all) => ({
          batch,
          replies: all.map((own) => replyOf(batch, expected ?? all[0].answers, own)),
        })),
      );
      if (inFlight.length > BATCHES_AHEAD) yield await (inFlight.shift() as Promise<Round>);
      await letPipesFlow();
    }
    for (const lane of isWhole ? lanes : []) lane.end(group);
  }
  for (const round of inFlight) yield await round;
  await Promise.all(lanes.map(({ idle, client }) => idle.then(() => client.finish())));
}

async function expectedOf(
  { group, start, requests: { inputs } }: Batch,
  reference: Reference,
): Promise<Answer[]> {
  const { operation, fixtures, law, topic } = group;
  if (fixtures) return fixtures.slice(start, start + inputs.length).map(({ expected }) => expected);
  const expected = await reference.ask(inputs.map((input) => ({ operation, input })));
  // A target can break a law with all its answers "right" only if the reference is wrong.
  const [index] = brokenLaws(law, expected);
  if (index === undefined) return expected;
  const shown = formatRequest(requestLine({ operation, input: inputs[index] })).join(' ');
  throw new CannotCheck(`The reference breaks the ${topic} law at ${shown}, so it can judge nothing.`);
}

function replyOf(
  { group: { operation, law }, requests }: Batch,
  all: Reply['answers'],
  { answers, branches }: Taken,
): Reply {
  const reply: Reply = { answers, branches, checked: 0, hasRefused: false, mismatches: [] };
  const broken = brokenLaws(law, answers);
  for (let index = 0; index < answers.length; index++) {
    const [actual, expected] = [answers[index], all[index]];
    const isTrouble = actual instanceof Trouble;
    if (actual === undefined || expected === undefined || (expected instanceof Trouble && !isTrouble))
      continue;
    reply.checked++;
    if (actual === expected && !isTrouble) continue;
    reply.hasRefused ||= isRefusal(actual);
    const found = {
      operation,
      input: requests.inputs[index],
      expected,
      actual,
      index,
      breaksLaw: broken.has(index),
    };
    if (!agrees(found, expected, actual)) reply.mismatches.push(found);
  }
  return reply;
}
