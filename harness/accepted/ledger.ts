import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Cause } from '../diagnose/cause.ts';
import type { Arguments } from '../operations/compared.ts';
import type { Difference } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Accepted } from './files.ts';
import { caseOf, isOverRows } from './fingerprint.ts';
import { isForeseen } from './foreseen.ts';

/** Holds one target's differences against those that were accepted. */
export class Ledger {
  readonly #accepted?: Accepted;
  readonly #known: Accepted['targets'][string];
  readonly #contract: Contract;
  /** From what stands for a case to its whole fingerprint. */
  readonly #byCase: Map<string, string>;
  readonly #seen = new Set<string>();

  constructor(accepted: Accepted | undefined, target: string, contract: Contract) {
    this.#accepted = accepted;
    this.#known = accepted?.targets[target] ?? {};
    this.#contract = contract;
    const fingerprints = Object.values(this.#known).flatMap(({ fingerprints }) => fingerprints);
    this.#byCase = new Map(fingerprints.map((fingerprint) => [caseOf(fingerprint), fingerprint]));
  }

  statusOf(mismatch: Mismatch, cause: Cause, fingerprint: string): Difference['status'] {
    if (!this.#accepted) return 'new';
    this.#seen.add(caseOf(fingerprint));
    const known = this.#byCase.get(caseOf(fingerprint));
    if (known === fingerprint) return 'accepted';
    // A known query among other rows is another case.
    if (known && !isOverRows(mismatch.input as Arguments)) return 'changed';
    const causes = Object.keys(this.#known);
    if (isForeseen({ ...mismatch, cause }, causes, this.#accepted.tried, this.#contract)) return 'accepted';
    return known ? 'changed' : 'new';
  }

  /** How many accepted differences of each cause were not seen again. */
  gone(): { cause: string; count: number }[] {
    return Object.entries(this.#known)
      .map(([cause, { fingerprints }]) => ({
        cause,
        count: fingerprints.filter((each) => !this.#seen.has(caseOf(each))).length,
      }))
      .filter(({ count }) => count > 0);
  }
}
