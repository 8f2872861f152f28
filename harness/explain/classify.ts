import type { Contract } from '../../ts-ref/reference/contract.ts';
import { type Answer, errorKindOf, expectedLine, isRefusal, withContractKind } from '../compare/answer.ts';
import { type Patience, patienceWith } from '../compare/pace.ts';
import { Requests } from '../compare/requests.ts';
import { Supervisor } from '../compare/supervisor.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { Case } from '../operations/operation.ts';
import { CannotCheck } from '../problem.ts';
import { requestLine } from '../protocol/codec.ts';
import type { FailureKind } from '../result/result.ts';
import type { Target } from '../targets/target.ts';
import { type Diagnosis, diagnose } from './diagnosis.ts';
import { isDrift, parseView, type RuntimeView, scriptOf } from './drift.ts';
import type { Mistake } from './mistakes.ts';
import { faithfulModel, NO_LIMITS } from './model.ts';
import { witnesses } from './witnesses.ts';

export interface Mismatch extends Case {
  expected: string;
  actual: Answer;
}

type WrongDistance = Mismatch & { input: Pair; actual: string };

export type Bug = { kind: FailureKind; mistake?: Mistake };
export type Verdict = Bug | { kind: 'drift'; script: string };

/** How a target's answers are to be read. */
export interface Ground {
  oracle: Contract;
  patience: Patience;
  errors: Record<string, string>;
  /** False when the target is not held to the limits. */
  limits: boolean;
}

/** Decides, case by case and by evidence, whether a target's mismatches are drift or bugs, and which bugs. */
export class Classifier {
  readonly #target: Target;
  readonly #ground: Ground;
  readonly #probe?: Supervisor;
  #diagnosis?: Promise<Diagnosis>;

  constructor(target: Target, ground: Ground) {
    this.#target = target;
    this.#ground = ground;
    const start = target.probe?.bind(target);
    this.#probe =
      start && new Supervisor({ name: `The probe of ${target.name}'s runtime`, start }, ground.patience);
  }

  async classify(mismatches: Mismatch[]): Promise<Verdict[]> {
    // There is a diagnosis only once the probe has proved a bug. What it explains needs no probe.
    const diagnosis = await this.#diagnosis;
    const verdicts: Verdict[] = [];
    const open: (WrongDistance & { index: number })[] = [];
    for (const [index, mismatch] of mismatches.entries()) {
      const isDistance = isWrongDistance(mismatch);
      const mistake = isDistance
        ? diagnosis?.(mismatch.input, mismatch.expected, mismatch.actual)
        : undefined;
      verdicts.push({ kind: kindOf(mismatch), mistake });
      if (isDistance && !mistake) open.push({ ...mismatch, index });
    }
    const views = await this.#views(open);
    for (const [position, mismatch] of open.entries()) {
      const { input, expected, actual, index } = mismatch;
      if (views && this.#isDrift(mismatch, views[position])) {
        verdicts[index] = { kind: 'drift', script: scriptOf(input, this.#ground.oracle.unicode) };
      } else if (!diagnosis) {
        this.#diagnosis ??= this.#diagnose();
        verdicts[index] = {
          kind: kindOf(mismatch),
          mistake: (await this.#diagnosis)(input, expected, actual),
        };
      }
    }
    return verdicts;
  }

  async close(): Promise<void> {
    await this.#probe?.kill();
  }

  #isDrift({ input, actual }: WrongDistance, view: RuntimeView): boolean {
    const { oracle, limits } = this.#ground;
    return (
      isDrift(input, actual, view, oracle.limits) || (!limits && isDrift(input, actual, view, NO_LIMITS))
    );
  }

  async #views(mismatches: { input: Pair }[]): Promise<RuntimeView[] | undefined> {
    const answers = await this.#probe?.ask(
      new Requests(mismatches.map(({ input }) => `probe\t${distance.encode(input)}`)),
    );
    if (answers === undefined) return undefined;
    if (answers.length === mismatches.length && answers.every((answer) => typeof answer === 'string')) {
      return answers.map(parseView);
    }
    throw new CannotCheck(
      `The probe of ${this.#target.name}'s runtime failed, so drift cannot be told from bugs.`,
    );
  }

  /** In a process of its own, so that the run's calls stay as they would have been. */
  async #diagnose(): Promise<Diagnosis> {
    const { oracle, patience, errors, limits } = this.#ground;
    const isAsked = (pair: Pair) => limits || !isRefusal(expectedLine(distance, pair, oracle));
    const pairs = witnesses(oracle.limits).filter(isAsked);
    const supervisor = new Supervisor(this.#target, { ...patienceWith(this.#target, patience), stalls: 1 });
    try {
      const answers = await supervisor.ask(
        new Requests(pairs.map((input) => requestLine({ operation: distance, input }))),
      );
      const base = faithfulModel(oracle.split, limits ? oracle.limits : NO_LIMITS);
      return diagnose(
        base,
        pairs,
        answers.map((answer) => withContractKind(answer, errors)),
        oracle,
      );
    } finally {
      await supervisor.kill();
    }
  }
}

/** Mismatches of one class have the same key. */
export function classKey(verdict: Verdict): string {
  return verdict.kind === 'drift' ? `drift ${verdict.script}` : (verdict.mistake?.cause ?? verdict.kind);
}

function isWrongDistance(mismatch: Mismatch): mismatch is WrongDistance {
  return mismatch.operation === distance && typeof mismatch.actual === 'string';
}

export function kindOf({ expected, actual }: Mismatch): FailureKind {
  if (typeof actual !== 'string') return actual.kind;
  if (isRefusal(actual)) return isRefusal(expected) ? 'wrong-refusal' : 'unexpected-refusal';
  if (errorKindOf(actual) !== undefined) return 'unknown-error';
  return isRefusal(expected) ? 'missing-refusal' : 'wrong-answer';
}
