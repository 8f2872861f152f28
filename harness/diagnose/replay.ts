import type { Case } from '../operations/operation.ts';
import type { Problem } from '../problem.ts';
import { type Answer, Trouble } from '../protocol/answer.ts';
import { Client } from '../protocol/client.ts';
import { brief, type Patience } from '../protocol/pace.ts';
import { requestsOf } from '../protocol/requests.ts';
import { isAsked } from '../run/lane.ts';
import { agrees } from '../run/mismatch.ts';
import type { Reference } from '../run/reference.ts';
import type { Target } from '../targets/target.ts';
import { type CauseFinder, isLike, type MismatchWithCause, probeFailure } from './cause.ts';

/** Puts cases to a target again, after the run, looking for a mismatch like a given one. */
export class Replay {
  readonly #like: MismatchWithCause;
  readonly #client: Client;
  readonly #target: Target;
  readonly #reference: Reference;
  readonly #causes: CauseFinder;

  constructor(
    like: MismatchWithCause,
    target: Target,
    reference: Reference,
    causes: CauseFinder,
    patience: Patience,
  ) {
    this.#like = like;
    // Each step of shrinking a crash costs a restart, and of a hang a whole deadline.
    this.#client = new Client(target, {
      ...patience,
      extraSeconds: brief(patience).extraSeconds,
      answerSeconds: patience.answerSeconds / 4,
      crashes: 100,
      stalls: 8,
    });
    this.#target = target;
    this.#reference = reference;
    this.#causes = causes;
  }

  /** Why the target could no longer be asked. A case that then shows nothing proves nothing. */
  get problems(): Problem[] {
    return this.#client.problems;
  }

  /** The first of the cases that fails in the same way. Guesses are given up at any other crash or stall. */
  async firstLike(cases: Case[], areGuesses = false): Promise<MismatchWithCause | undefined> {
    const expected = await this.#reference.ask(cases);
    let rest = expected
      .map((expected, index) => ({ ...cases[index], expected }))
      .filter(({ expected }) => isAsked(this.#target, expected));
    while (rest.length > 0 && !this.#client.hasStopped) {
      const answers = await this.#askSome(rest);
      const mismatches = answers
        .map((actual, index) => ({ ...rest[index], actual }))
        .filter((mismatch) => !agrees(mismatch, mismatch.expected, mismatch.actual));
      const causes = await this.#causes.find(mismatches);
      if (!causes) {
        this.problems.push({ message: probeFailure(this.#target) });
        return undefined;
      }
      const index = causes.findIndex((cause) => isLike(cause, this.#like.cause));
      if (index >= 0) return { ...mismatches[index], cause: causes[index] };
      rest = areGuesses ? [] : rest.slice(answers.length);
    }
    return undefined;
  }

  /** The same for one case, in a fresh process that has answered only `earlier`. */
  async afresh(found: Case, earlier: Case[] = []): Promise<MismatchWithCause | undefined> {
    await this.#client.kill();
    const answers = await this.#client.ask(earlier);
    return answers.some((answer) => answer instanceof Trouble) ? undefined : this.firstLike([found]);
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  #askSome(cases: Case[]): Promise<Answer[]> {
    const [requests] = requestsOf(cases);
    return this.#like.actual instanceof Trouble
      ? this.#client.askSingly(requests)
      : this.#client.askUntilTrouble(requests);
  }
}
