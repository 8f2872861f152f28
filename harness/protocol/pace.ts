import type { Requests } from './requests.ts';

/** How long the harness waits for a target, and how often it restarts one. */
export interface Patience {
  /** For the greeting. */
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

/** For the questions that only explain a failure, which must not keep its report waiting. */
export function brief(patience: Patience): Patience {
  return { ...patience, extraSeconds: 2, totalSeconds: 5, stalls: 1 };
}

const SLACK = 10;

/** Deadlines that scale with the size of the cases and with the target's measured speed. */
export class Pace {
  readonly #patience: Patience;
  // Until there are measurements, this guess of 100 µs a case stands.
  #small = { cases: 100, seconds: 0.01 };
  /** Spent on all answers so far. */
  seconds = 0;

  constructor(patience: Patience) {
    this.#patience = patience;
  }

  deadline({ work }: Requests): number {
    const expected = (work * this.#small.seconds) / this.#small.cases;
    return this.#patience.answerSeconds + Math.min(SLACK * expected, this.#patience.extraSeconds);
  }

  record({ areSmall, inputs }: Requests, seconds: number): void {
    this.seconds += seconds;
    if (!areSmall) return;
    this.#small.cases += inputs.length;
    this.#small.seconds += seconds;
  }
}
