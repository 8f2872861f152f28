import { type Batch, inputAt } from '../cases/batches.ts';
import { Classifier, type Ground, type Mismatch, type Verdict } from '../explain/classify.ts';
import { Findings } from '../explain/findings.ts';
import { Retrial } from '../explain/retrial.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import type { Tally } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import { formatRequest } from '../text/notation.ts';
import { type Answer, isRefusal, type Trouble, withContractKind } from './answer.ts';
import { StoppedAtStart } from './handshake.ts';
import { brokenLaws } from './laws.ts';
import { patienceWith } from './pace.ts';
import { isSmall } from './requests.ts';
import { Supervisor } from './supervisor.ts';

/** One target's way through a run: it takes batches in turn, and keeps what they showed. */
export class Examination {
  readonly target: Target;
  readonly supervisor: Supervisor;
  readonly retrial: Retrial;
  readonly findings = new Findings();
  readonly tallies = new Map<string, Tally>();
  readonly problems: Problem[] = [];
  /** Empty if the target did not start. */
  readonly operations: Promise<string[]>;
  stoppedAtStart?: Trouble;
  hasRefused = false;
  readonly #ground: Ground;
  readonly #classifier: Classifier;
  #hasBrokenOff = false;
  #queue: Promise<unknown>;

  constructor(target: Target, ground: Ground) {
    this.target = target;
    this.#ground = ground;
    this.supervisor = new Supervisor(target, patienceWith(target, ground.patience));
    this.#classifier = new Classifier(target, ground);
    this.retrial = new Retrial(target, this.#classifier, ground);
    this.operations = this.#orElse([], () => this.#greet());
    this.#queue = this.operations;
  }

  get isOver(): boolean {
    return this.#hasBrokenOff || this.supervisor.hasGivenUp;
  }

  /** Resolves to how many of the batch's cases were answered. */
  take(batch: Batch): Promise<number> {
    const answered = this.#queue.then(() => this.#orElse(0, () => this.#examine(batch)));
    this.#queue = answered;
    return answered;
  }

  async finish(): Promise<void> {
    await this.#queue;
    await this.supervisor.finish();
  }

  async close(): Promise<void> {
    this.#hasBrokenOff = true;
    await Promise.all([this.supervisor.kill(), this.#classifier.close(), this.retrial.close()]);
  }

  async #greet(): Promise<string[]> {
    const operations = await this.supervisor.operations();
    if (operations.includes('distance')) return operations;
    throw new CannotCheck(`${this.target.name} does not name \`distance\` among its operations.`);
  }

  async #examine(batch: Batch): Promise<number> {
    const { group, requests, expected } = batch;
    if (this.isOver || !(await this.operations).includes(group.operation.name)) return 0;
    if (group.needsFreshProcess) await this.supervisor.finish();
    const answers = await this.supervisor.ask(requests);
    const wrong: (Mismatch & { index: number })[] = [];
    let unchecked = 0;
    for (let index = 0; index < answers.length; index++) {
      const actual = withContractKind(answers[index], this.#ground.errors);
      this.hasRefused ||= isRefusal(actual);
      if (actual === expected[index]) continue;
      if (this.#isTooSlow(actual, requests.lines[index])) unchecked++;
      else
        wrong.push({
          operation: group.operation,
          input: inputAt(batch, index),
          expected: expected[index],
          actual,
          index,
        });
    }
    const verdicts = await this.#classifier.classify(wrong);
    const laws = brokenLaws(batch, answers);
    for (const [position, mismatch] of wrong.entries()) {
      this.findings.add(verdicts[position], mismatch, batch, laws.has(mismatch.index));
    }
    this.#tally(group.suite, answers.length - unchecked, verdicts);
    return answers.length - unchecked;
  }

  /** A stall on a large case is no proof of a hang. */
  #isTooSlow(actual: Answer, request: string): boolean {
    if (typeof actual === 'string' || actual.kind !== 'hang' || isSmall(request)) return false;
    const shown = formatRequest(request).join(' ').slice(0, 300);
    this.problems.push({
      message: `${this.target.name} is too slow to check: it ${actual.summary} for ${shown}`,
    });
    return true;
  }

  #tally(suite: string, checked: number, verdicts: Verdict[]): void {
    const tally = this.tallies.get(suite) ?? { checked: 0, failed: 0, drifted: 0 };
    const drifted = verdicts.filter(({ kind }) => kind === 'drift').length;
    tally.checked += checked;
    tally.failed += verdicts.length - drifted;
    tally.drifted += drifted;
    this.tallies.set(suite, tally);
  }

  /** What ends one target's examination leaves its results, and the other targets, standing. */
  async #orElse<T>(fallback: T, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof StoppedAtStart) this.stoppedAtStart = error.trouble;
      else if (error instanceof CannotCheck) this.problems.push(...error.problems);
      else throw error;
      this.#hasBrokenOff = true;
      return fallback;
    }
  }
}
