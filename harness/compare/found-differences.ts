import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Accepted } from '../accepted/files.ts';
import { fingerprintOf } from '../accepted/fingerprint.ts';
import { Ledger } from '../accepted/ledger.ts';
import type { TargetDifference } from '../accepted/record.ts';
import type { Cause } from '../diagnose/cause.ts';
import type { Answer } from '../protocol/answer.ts';
import type { ComparisonSummary, Difference } from '../result/result.ts';
import type { Reply, Round } from '../run/run.ts';
import type { Comparison } from '../settings/comparisons.ts';
import { differenceOf, mostTellingFirst } from './differences.ts';

/** Gathers the differences of one comparison, and holds each against those that were accepted. */
export class FoundDifferences {
  readonly #comparison: Comparison;
  readonly #ledgers: Map<string, Ledger>;
  readonly #isAccepting: boolean;
  readonly #all: (TargetDifference & { input: unknown })[] = [];

  constructor(comparison: Comparison, contract: Contract, isAccepting: boolean, accepted?: Accepted) {
    // A target that has left the comparison has a ledger too, all of whose differences are then gone.
    const targets = [...comparison.targets, ...Object.keys(accepted?.targets ?? {})];
    this.#comparison = comparison;
    this.#ledgers = new Map(targets.map((target) => [target, new Ledger(accepted, target, contract)]));
    this.#isAccepting = isAccepting;
  }

  add(mismatch: Reply['mismatches'][number], cause: Cause, target: string, { replies }: Round): Difference {
    const { name, targets } = this.#comparison;
    const fingerprint = fingerprintOf(mismatch);
    const status = this.#isAccepting
      ? 'accepted'
      : (this.#ledgers.get(target)?.statusOf(mismatch, cause, fingerprint) ?? 'new');
    const answers = targets.flatMap((name, lane): [string, Answer][] => {
      const answer = replies[lane].answers[mismatch.index];
      return answer === undefined ? [] : [[name, answer]];
    });
    const difference = differenceOf(mismatch, answers, { comparison: name, cause: cause.name ?? '', status });
    this.#all.push({ target, fingerprint, difference, input: mismatch.input });
    return difference;
  }

  /** The most telling first. A case on which several targets differ is in `byTarget` for each, but is one difference. */
  sorted(): { byTarget: TargetDifference[]; differences: Difference[] } {
    const byTarget = mostTellingFirst(this.#all);
    const byCase = new Map<unknown, Difference>();
    for (const { input, difference } of byTarget) if (!byCase.has(input)) byCase.set(input, difference);
    return { byTarget, differences: [...byCase.values()] };
  }

  gone(): ComparisonSummary['gone'] {
    return [...this.#ledgers].flatMap(([target, ledger]) =>
      ledger.gone().map((each) => ({ target, ...each })),
    );
  }
}
