import { type Answer, expectedLine, isRefusal, withContractKind } from '../compare/answer.ts';
import { Requests } from '../compare/requests.ts';
import { Supervisor } from '../compare/supervisor.ts';
import type { Case } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Target } from '../targets/target.ts';
import { type Classifier, classKey, type Ground, kindOf, type Mismatch, type Verdict } from './classify.ts';

export interface Judged extends Mismatch {
  verdict: Verdict;
}

const TROUBLES = ['crash', 'hang', 'memory', 'protocol'];

/** Puts cases to a target again, after the run, looking for a fault of one class. */
export class Retrial {
  readonly #target: Target;
  readonly #classifier: Classifier;
  readonly #ground: Ground;
  #supervisor: Supervisor;

  constructor(target: Target, classifier: Classifier, ground: Ground) {
    this.#target = target;
    this.#classifier = classifier;
    this.#ground = ground;
    this.#supervisor = this.#newSupervisor();
  }

  /** Grants a new allowance of restarts. */
  async renew(): Promise<void> {
    await this.close();
    this.#supervisor = this.#newSupervisor();
  }

  /** The first of the cases that fails as `like` does. With a likely cause that must match too; never bug for drift. */
  async firstLike(like: Verdict, cases: Case[]): Promise<Judged | undefined> {
    const { oracle, limits } = this.#ground;
    let rest = cases
      .map((found) => ({ ...found, expected: expectedLine(found.operation, found.input, oracle) }))
      .filter(({ expected }) => limits || !isRefusal(expected));
    while (rest.length > 0 && !this.#supervisor.hasGivenUp) {
      const requests = rest.map(requestLine);
      const answers = TROUBLES.includes(like.kind)
        ? await this.#supervisor.askUntilTrouble(requests)
        : await this.#supervisor.ask(new Requests(requests));
      const found = (await this.#judge(like, rest, answers)).find(({ verdict }) => isLike(verdict, like));
      if (found) return found;
      rest = rest.slice(answers.length);
    }
    return undefined;
  }

  /** The same for one case, in a fresh process that has answered only `earlier`. */
  async afresh(like: Verdict, found: Case, earlier: string[] = []): Promise<Judged | undefined> {
    await this.#supervisor.kill();
    const answers = earlier.length > 0 ? await this.#supervisor.askUntilTrouble(earlier) : [];
    return answers.every((answer) => typeof answer === 'string') ? this.firstLike(like, [found]) : undefined;
  }

  close(): Promise<void> {
    return this.#supervisor.kill();
  }

  /** Each step of shrinking a crash costs a restart, and of a hang a whole deadline. */
  #newSupervisor(): Supervisor {
    const { patience } = this.#ground;
    return new Supervisor(this.#target, {
      ...patience,
      answerSeconds: patience.answerSeconds / 4,
      crashes: 100,
      stalls: 8,
    });
  }

  async #judge(like: Verdict, cases: (Case & { expected: string })[], answers: Answer[]): Promise<Judged[]> {
    const mismatches = answers
      .map((answer, index) => ({ ...cases[index], actual: withContractKind(answer, this.#ground.errors) }))
      .filter(({ expected, actual }) => actual !== expected)
      .filter((mismatch) => like.kind === 'drift' || kindOf(mismatch) === like.kind);
    const verdicts = await this.#classifier.classify(mismatches);
    return mismatches.map((mismatch, index) => ({ ...mismatch, verdict: verdicts[index] }));
  }
}

function isLike(verdict: Verdict, like: Verdict): boolean {
  const isUnexplained = like.kind !== 'drift' && !like.mistake;
  return verdict.kind === like.kind && (isUnexplained || classKey(verdict) === classKey(like));
}
