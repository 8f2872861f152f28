const ROUNDS = 7;
const ROUND_MILLISECONDS = 12;

/**
 * The nanoseconds that each job takes, at best. The jobs take turns, so that a busy spell slows them alike.
 * A job returns something made from its answers, so that the engine cannot leave the work out.
 */
export function race(jobs: (() => unknown)[], rounds = ROUNDS): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) best[index] = Math.min(best[index], timeRound(job));
  }
  return best;
}

function timeRound(job: () => unknown): number {
  const start = performance.now();
  let runs = 0;
  do {
    if (job() === undefined) throw new Error('A timed job returned nothing');
    runs++;
  } while (performance.now() - start < ROUND_MILLISECONDS);
  return ((performance.now() - start) * 1e6) / runs;
}
