import fc from 'fast-check';

const CHUNK = 500;

/** `count` values, the same for the same seed, made a chunk at a time so that memory stays level. */
export function* sample<T>(arbitrary: fc.Arbitrary<T>, seed: number, count: number): Generator<T> {
  const chunkSeeds = fc.sample(fc.integer(), { seed, numRuns: Math.ceil(count / CHUNK), unbiased: true });
  for (const [chunk, chunkSeed] of chunkSeeds.entries()) {
    yield* fc.sample(arbitrary, {
      seed: chunkSeed,
      numRuns: Math.min(CHUNK, count - chunk * CHUNK),
      unbiased: true,
    });
  }
}
