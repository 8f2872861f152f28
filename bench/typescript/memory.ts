import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** What `build` makes, and the bytes that it keeps. */
export function weigh<T>(build: () => T): [built: T, bytes: number] {
  const before = memoryInUse();
  const built = build();
  return [built, memoryInUse() - before];
}

function memoryInUse(): number {
  setFlagsFromString('--expose-gc');
  // The second collection waits for the buffers that the first let go.
  runInNewContext('gc(); gc()');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
