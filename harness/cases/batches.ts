import { isRefusal } from '../compare/answer.ts';
import { joinLines } from '../compare/supervisor.ts';
import type { Oracle } from '../operations/operation.ts';
import type { Fixture, Terms } from '../spec/spec.ts';
import { numberingSplitter } from './numbering-splitter.ts';
import type { SuiteGroup } from './select.ts';

/** Cases that go to a target together. The arrays run in step. */
export interface Batch {
  group: SuiteGroup;
  inputs: unknown[];
  requests: string[];
  expected: string[];
  fixtures: Fixture[];
  encoded: Buffer;
}

/** About what a pipe takes in one write, so that a target works while the next batch is made. */
const BATCH_SIZE = 60_000;

/** Cuts groups into batches, with the reference's answers. A law's cases stay together. */
export function* batchesOf(groups: SuiteGroup[], terms: Terms, keepRefused = true): Generator<Batch> {
  for (const group of groups) yield* batchesOfGroup(group, terms, keepRefused);
}

function* batchesOfGroup(group: SuiteGroup, terms: Terms, keepRefused: boolean): Generator<Batch> {
  const { operation, law, fixtures } = group;
  const prefix = `${operation.name}\t`;
  const arity = law?.arity ?? 1;
  let batch = emptyBatch(group);
  let oracle = freshOracle(terms);
  let size = 0;
  let index = 0;
  for (const input of group.inputs()) {
    const request = prefix + operation.encode(input);
    const fixture = fixtures?.[index];
    batch.inputs.push(input);
    batch.requests.push(request);
    batch.expected.push(fixture?.expected ?? operation.expected(input, oracle));
    if (fixture) batch.fixtures.push(fixture);
    size += request.length;
    if (++index % arity !== 0) continue;
    if (!keepRefused) dropIfRefused(batch, arity);
    if (size >= BATCH_SIZE && batch.inputs.length > 0) {
      yield sealed(batch);
      batch = emptyBatch(group);
      oracle = freshOracle(terms);
      size = 0;
    }
  }
  if (batch.inputs.length > 0) yield sealed(batch);
}

function freshOracle({ contract, unicode }: Terms): Oracle {
  return { contract, unicode, split: numberingSplitter(unicode) };
}

function emptyBatch(group: SuiteGroup): Omit<Batch, 'encoded'> {
  return { group, inputs: [], requests: [], expected: [], fixtures: [] };
}

function dropIfRefused(
  { inputs, requests, expected, fixtures }: Omit<Batch, 'encoded'>,
  count: number,
): void {
  if (!expected.slice(-count).some(isRefusal)) return;
  for (const column of [inputs, requests, expected, fixtures]) column.splice(-count);
}

function sealed(batch: Omit<Batch, 'encoded'>): Batch {
  return { ...batch, encoded: Buffer.from(joinLines(batch.requests)) };
}
