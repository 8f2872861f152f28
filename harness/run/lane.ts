import type { Batch } from '../cases/batches.ts';
import type { RunGroup } from '../cases/select.ts';
import { type Case, textsOf } from '../operations/operation.ts';
import type { Problem } from '../problem.ts';
import { type Answer, isRefusal, Trouble } from '../protocol/answer.ts';
import { branchReport, casesByBranch } from '../protocol/branches.ts';
import { Client } from '../protocol/client.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Patience } from '../protocol/pace.ts';
import { Requests } from '../protocol/requests.ts';
import type { Target } from '../targets/target.ts';
import { formatRequest } from '../text/notation.ts';
import { type CrashPattern, crashPattern } from './crash-pattern.ts';

/** Code that is not held to the limits is not asked what the contract refuses. */
export const isAsked = ({ limits }: Pick<Target, 'limits'>, expected: Answer) =>
  limits || !isRefusal(expected);

/** What a target made of a batch. */
export interface Taken {
  /** In step with the batch's cases. One that was left out has no answer. */
  answers: (Answer | undefined)[];
  /** For each branch of its code that ran, the indices of some cases that ran it. */
  branches: Record<string, number[]>;
}

const ASK_BRANCHES = new Requests(branchReport, [null]);

/** One target's way through a run: which cases it takes, and its answers to each batch in turn. */
export class Lane {
  readonly target: Target;
  readonly client: Client;
  /** The large cases that it stalled on, which is no proof of a hang. */
  readonly problems: Problem[] = [];
  /** Kinds of case that it is no longer asked. */
  readonly avoided: CrashPattern[] = [];
  /** Groups that it was taken out of before their end. */
  readonly left = new Set<RunGroup>();
  /** Groups that it has answered some of. */
  readonly answered = new Set<RunGroup>();
  /** Groups whose every batch it has been through. */
  readonly finished = new Set<RunGroup>();
  readonly #crashes: Case[] = [];
  readonly #dropped = new Set<RunGroup>();
  #queue: Promise<unknown>;

  constructor(target: Target, patience: Patience) {
    this.target = target;
    this.client = new Client(target, patience);
    this.#queue = this.client.greet();
  }

  /** Resolves once it has greeted, and answered all that it was given. */
  get idle(): Promise<unknown> {
    return this.#queue;
  }

  canTake({ operation, isPastLimits }: RunGroup): boolean {
    return this.client.serves(operation) && !(isPastLimits && this.target.limits);
  }

  wants(group: RunGroup): boolean {
    return this.canTake(group) && !this.client.hasStopped && !this.left.has(group);
  }

  take(batch: Batch, expected?: Answer[]): Promise<Taken> {
    const taken = this.#queue.then(() => this.#answer(batch, expected));
    this.#queue = taken;
    return taken;
  }

  /** Told after the last batch of a group. */
  end(group: RunGroup): void {
    this.#queue = this.#queue.then(() => this.#dropped.has(group) || this.finished.add(group));
  }

  async #answer({ group, start, requests }: Batch, expected?: Answer[]): Promise<Taken> {
    if (!this.wants(group)) {
      this.#dropped.add(group);
      return { answers: [], branches: {} };
    }
    const { operation, needsFreshProcess } = group;
    const { inputs } = requests;
    if (needsFreshProcess && start === 0) await this.client.finish();
    const taken: Taken = { answers: new Array(inputs.length), branches: {} };
    const isOpen = (index: number) =>
      isAsked(this.target, expected?.[index] ?? null) &&
      !this.avoided.some(({ fits }) => fits(textsOf({ operation, input: inputs[index] })));

    let open = [...inputs.keys()].filter(isOpen);
    while (open.length > 0 && !this.client.hasStopped) {
      const asked =
        open.length === inputs.length
          ? requests
          : new Requests(
              operation,
              open.map((index) => inputs[index]),
            );
      const found = await this.client.askUntilTrouble(
        asked,
        this.client.serves(branchReport) ? ASK_BRANCHES : undefined,
      );
      for (const report of found.splice(open.length)) taken.branches = this.#branchesIn(report, open);
      for (const [position, answer] of found.entries()) {
        const index = open[position];
        taken.answers[index] =
          answer instanceof Trouble ? this.#noted(answer, { operation, input: inputs[index] }) : answer;
      }
      if (found.length > 0) this.answered.add(group);
      open = open.slice(found.length).filter(isOpen);
    }
    if (open.length > 0) this.#dropped.add(group);
    return taken;
  }

  #branchesIn(report: Answer, asked: number[]): Taken['branches'] {
    const branches = casesByBranch(asked, report);
    if (!branches) {
      this.client.problems.push({
        message: `${this.target.name} names the operation \`branches\`, but did not answer it with a report of its last ${asked.length} cases. Mend that, or leave the operation out.`,
      });
    }
    return branches ?? {};
  }

  #noted(trouble: Trouble, found: Case): Trouble | undefined {
    if (trouble.kind === 'hang' && !new Requests(found.operation, [found.input]).areSmall) {
      const shown = formatRequest(requestLine(found)).join(' ').slice(0, 300);
      this.problems.push({
        message: `${this.target.name} is too slow to check: it ${trouble.summary} for ${shown}`,
      });
      return undefined;
    }
    this.#crashes.push(found);
    const pattern = crashPattern(this.#crashes);
    if (pattern) this.avoided.push(pattern);
    return trouble;
  }
}
