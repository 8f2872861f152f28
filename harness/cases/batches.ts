import { requestLine } from '../protocol/codec.ts';
import { Requests } from '../protocol/requests.ts';
import type { RunGroup } from './select.ts';

/** Cases of one group that go to a target together. */
export interface Batch {
  group: RunGroup;
  /** How many of the group's cases came before. */
  start: number;
  requests: Requests;
}

/** About what a pipe takes in one write, so that a target works while the next batch is made. */
const BATCH_SIZE = 60_000;

/** Cuts a group into batches. A law's cases stay together. */
export function* batchesOf(group: RunGroup): Generator<Batch> {
  const { operation, law } = group;
  let [inputs, lines, size, start]: [unknown[], string[], number, number] = [[], [], 0, 0];
  const batch = () => ({ group, start, requests: new Requests(operation, inputs, lines) });
  for (const input of group.inputs()) {
    const candidates = operation.candidates?.(input);
    const isFull = size >= BATCH_SIZE && inputs.length % (law?.arity ?? 1) === 0;
    if (isFull || (candidates && inputs.length > 0 && candidates !== operation.candidates?.(inputs[0]))) {
      yield batch();
      [inputs, lines, size, start] = [[], [], 0, start + inputs.length];
    }
    const line = requestLine({ operation, input });
    inputs.push(input);
    lines.push(line);
    size += weightOf(line) + (candidates?.length ?? 0);
  }
  if (inputs.length > 0) yield batch();
}

/** Long pairs weigh more than their length, so that a slow target still answers a batch within its deadline. */
function weightOf({ length }: string): number {
  return length + ((Math.min(length, 512) ** 2) >> 6);
}
