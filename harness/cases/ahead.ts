import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Batch } from './batches.ts';

/** Enough to fill the time of a Swift build, and the same however many cases there are. */
const MOST_BYTES = 24_000_000;

/** Makes batches until `ready` settles, so that waiting for a build is not wasted. Gives them all, in order. */
export async function madeAhead(
  batches: Generator<Batch>,
  ready: Promise<unknown>,
): Promise<Iterable<Batch>> {
  let isWaiting = true;
  Promise.allSettled([ready]).then(() => {
    isWaiting = false;
  });
  const made: Batch[] = [];
  for (let bytes = 0; bytes < MOST_BYTES; ) {
    await letOthersRun();
    const { value: batch } = isWaiting ? batches.next() : { value: undefined };
    if (!batch) break;
    made.push(batch);
    bytes += batch.requests.bytes.length;
  }
  await ready;
  return drained(made, batches);
}

function* drained(made: Batch[], rest: Iterable<Batch>): Generator<Batch> {
  for (let batch = made.shift(); batch; batch = made.shift()) yield batch;
  yield* rest;
}
