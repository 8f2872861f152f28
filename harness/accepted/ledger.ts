import type { Contract } from '../../ts-ref/reference/contract.ts';
import { SWAP } from '../diagnose/compared-causes.ts';
import { hasSwap } from '../diagnose/plain-text.ts';
import type { Arguments } from '../operations/compared.ts';
import type { Difference } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Accepted, Known } from './files.ts';
import { CASE_LENGTH, fingerprintOf } from './fingerprint.ts';

/** Holds one target's differences against those that were accepted, and keeps them to be accepted in turn. */
export class Ledger {
  /** By cause. */
  readonly found = new Map<string, Set<string>>();
  readonly #known: Record<string, Known>;
  readonly #origins: Set<string>;
  readonly #contract: Contract;
  /** From what stands for a case to its whole fingerprint. */
  readonly #byCase: Map<string, string>;
  readonly #seen = new Set<string>();

  constructor(accepted: Accepted | undefined, target: string, contract: Contract) {
    this.#known = accepted?.targets[target] ?? {};
    this.#origins = new Set(accepted?.origins);
    this.#contract = contract;
    const fingerprints = Object.values(this.#known).flatMap(({ fingerprints }) => fingerprints);
    this.#byCase = new Map(fingerprints.map((fingerprint) => [caseOf(fingerprint), fingerprint]));
  }

  statusOf(mismatch: Mismatch, cause: string): Difference['status'] {
    const fingerprint = fingerprintOf(mismatch);
    this.found.set(cause, (this.found.get(cause) ?? new Set<string>()).add(fingerprint));
    this.#seen.add(caseOf(fingerprint));
    const known = this.#byCase.get(caseOf(fingerprint));
    if (known) return known === fingerprint ? 'accepted' : 'changed';
    return this.#isForeseen(mismatch.input as Arguments, cause) ? 'accepted' : 'new';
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

  /** A typo in a new row differs where typos are known to. A case that agreed when they were accepted must still agree. */
  #isForeseen({ texts, candidates = [], isAsTyped, origin }: Arguments, cause: string): boolean {
    if (isAsTyped || this.#origins.has(origin ?? '')) return false;
    const isKnown = (name: string) => Object.hasOwn(this.#known, name);
    return (
      isKnown(cause) || (isKnown(SWAP) && hasSwap([...texts, ...candidates].map(this.#contract.characters)))
    );
  }
}

const caseOf = (fingerprint: string) => fingerprint.slice(0, CASE_LENGTH);
