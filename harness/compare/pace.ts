import type { Target } from '../targets/target.ts';
import type { Requests } from './requests.ts';

/** How long the harness waits for a target, and how often it restarts one. */
export interface Patience {
  /** For the greeting. Swift's script mode compiles in this time. */
  startSeconds: number;
  /** For any answer, before what its size adds. */
  answerSeconds: number;
  /** The most that the size of a case, or of a batch, can add. */
  extraSeconds: number;
  /** For all answers together. */
  totalSeconds: number;
  crashes: number;
  stalls: number;
}

export const PATIENCE: Patience = {
  startSeconds: 60,
  answerSeconds: 4,
  extraSeconds: 60,
  totalSeconds: 900,
  crashes: 30,
  stalls: 2,
};

/** An unoptimised script compiles again at each start, so its first crash or stall is its last. */
export function patienceWith({ fixturesOnly }: Target, patience: Patience): Patience {
  return fixturesOnly ? { ...patience, crashes: 1, stalls: 1 } : patience;
}

const SLACK = 10;

/** Deadlines that scale with the size of the cases and with the target's measured speed. */
export class Pace {
  readonly #patience: Patience;
  // Until there are measurements, this guess of 100 µs a case stands.
  #small = { cases: 100, seconds: 0.01 };
  #totalSeconds = 0;

  constructor(patience: Patience) {
    this.#patience = patience;
  }

  get isOverdue(): boolean {
    return this.#totalSeconds > this.#patience.totalSeconds;
  }

  deadline({ work }: Requests): number {
    const expected = (work * this.#small.seconds) / this.#small.cases;
    return this.#patience.answerSeconds + Math.min(SLACK * expected, this.#patience.extraSeconds);
  }

  record({ work, count }: Requests, seconds: number): void {
    this.#totalSeconds += seconds;
    if (work > count) return;
    this.#small.cases += count;
    this.#small.seconds += seconds;
  }
}
