/** The least nanoseconds that each job takes. They take turns, so that a busy spell slows them alike. */
export async function raceAsync(jobs: (() => Promise<unknown>)[], rounds = 3): Promise<number[]> {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      best[index] = Math.min(best[index], (performance.now() - start) * 1e6);
    }
  }
  return best;
}
