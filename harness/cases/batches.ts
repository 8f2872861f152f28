import type { Contract } from '../../ts-ref/reference/contract.ts';
import { isRefusal } from '../compare/answer.ts';
import { Requests } from '../compare/requests.ts';
import { answerLine, inputOf } from '../protocol/codec.ts';
import type { Fixture } from '../spec/spec.ts';
import type { SuiteGroup } from './select.ts';

/** Cases that go to a target together. The lists run in step; `fixtures` is empty for generated cases. */
export interface Batch {
  group: SuiteGroup;
  requests: Requests;
  expected: string[];
  fixtures: Fixture[];
}

/** About what a pipe takes in one write, so that a target works while the next batch is made. */
const BATCH_SIZE = 60_000;

/** Cuts groups into batches, with the reference's answers. A law's cases stay together. */
export function* batchesOf(groups: SuiteGroup[], contract: Contract, keepRefused = true): Generator<Batch> {
  for (const group of groups) {
    const rest = { inputs: group.inputs()[Symbol.iterator](), fixtures: group.fixtures?.values() };
    const next = () => nextBatch(group, rest, contract, keepRefused);
    for (let batch = next(); batch.requests.count > 0; batch = next()) yield batch;
  }
}

export function inputAt({ group, requests }: Batch, index: number): unknown {
  return inputOf(group.operation, requests.lines[index]);
}

function nextBatch(
  group: SuiteGroup,
  rest: { inputs: Iterator<unknown>; fixtures?: Iterator<Fixture> },
  contract: Contract,
  keepRefused: boolean,
): Batch {
  const { operation, law } = group;
  const prefix = `${operation.name}\t`;
  const arity = law?.arity ?? 1;
  const [lines, expected, fixtures]: [string[], string[], Fixture[]] = [[], [], []];
  let size = 0;
  for (let next = rest.inputs.next(); !next.done; next = rest.inputs.next()) {
    const line = prefix + operation.encode(next.value);
    const fixture = rest.fixtures?.next().value;
    lines.push(line);
    expected.push(answerLine(operation, fixture?.expected ?? operation.expected(next.value, contract)));
    if (fixture) fixtures.push(fixture);
    if (lines.length % arity !== 0) continue;
    if (!keepRefused && expected.slice(-arity).some(isRefusal)) {
      for (const list of [lines, expected, fixtures]) list.splice(-arity);
      continue;
    }
    size += arity * weightOf(line);
    if (size >= BATCH_SIZE) break;
  }
  return { group, requests: new Requests(lines), expected, fixtures };
}

/** Long pairs weigh more than their length, so that a slow target still answers a batch within its deadline. */
function weightOf({ length }: string): number {
  return length + ((Math.min(length, 512) ** 2) >> 6);
}
