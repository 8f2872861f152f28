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

/** The length of the longest request that counts as small. */
const SMALL_REQUEST = 80;
const SLACK = 10;

export const isSmall = (request: string) => request.length <= SMALL_REQUEST;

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

  deadline(requests: readonly string[]): number {
    let smallCases = 0;
    // A correct implementation may be cubic: Swift's string indices make that easy.
    for (const request of requests) smallCases += isSmall(request) ? 1 : (request.length / 16) ** 3;
    const expected = (smallCases * this.#small.seconds) / this.#small.cases;
    return this.#patience.answerSeconds + Math.min(SLACK * expected, this.#patience.extraSeconds);
  }

  record(requests: readonly string[], seconds: number): void {
    this.#totalSeconds += seconds;
    if (!requests.every(isSmall)) return;
    this.#small.cases += requests.length;
    this.#small.seconds += seconds;
  }
}
