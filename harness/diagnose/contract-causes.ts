import type { Contract } from '../../ts-ref/reference/contract.ts';
import { withoutLimits } from '../operations/unlimited.ts';
import { Trouble } from '../protocol/answer.ts';
import { Client, withClient } from '../protocol/client.ts';
import { brief, type Patience } from '../protocol/pace.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Target } from '../targets/target.ts';
import { type Cause, type CauseFinder, kindOf } from './cause.ts';
import { driftOf, probe, type RuntimeView } from './drift.ts';
import { confirmMistakes, type MistakeFinder } from './known-mistakes.ts';
import { askWitnesses } from './witnesses.ts';

/** Decides, case by case and by evidence, whether a mismatch with the contract is drift or a bug, and which bug. */
export class ContractCauses implements CauseFinder {
  readonly #target: Target;
  readonly #contract: Contract;
  readonly #patience: Patience;
  readonly #probe?: Client;
  /** Present once the probe has proved a bug. What it explains then needs no probe. */
  #findMistake?: MistakeFinder;
  #lacksWitnesses = false;

  constructor(target: Target, contract: Contract, patience: Patience) {
    this.#target = target;
    this.#contract = contract;
    this.#patience = patience;
    // Only graphemes depend on the runtime's Unicode.
    const start = contract.unit === 'grapheme' ? target.probe : undefined;
    this.#probe = start && new Client({ name: `The probe of ${target.name}'s runtime`, start }, patience);
  }

  async find(mismatches: Mismatch[]): Promise<Cause[] | undefined> {
    const distances = mismatches.filter(
      ({ operation, actual }) => operation.fromDistance && !(actual instanceof Trouble),
    );
    const causes = new Map(distances.map((mismatch) => [mismatch, this.#mistakeIn(mismatch)]));
    const open = distances.filter((mismatch) => !causes.get(mismatch));
    const drift = await this.#driftIn(open);
    if (!drift) return undefined;
    const isFirstBug = !this.#findMistake && drift.includes(undefined);
    if (isFirstBug) this.#findMistake = await this.#confirmMistakes();
    for (const [index, mismatch] of open.entries()) {
      causes.set(mismatch, drift[index] ?? (isFirstBug ? this.#mistakeIn(mismatch) : undefined));
    }
    return mismatches.map(
      (mismatch) =>
        causes.get(mismatch) ?? {
          kind: kindOf(mismatch),
          isUnsure: this.#lacksWitnesses && causes.has(mismatch),
        },
    );
  }

  async close(): Promise<void> {
    await this.#probe?.close();
  }

  #mistakeIn(mismatch: Mismatch): Cause | undefined {
    const mistake = this.#findMistake?.(mismatch);
    return (
      mistake && { kind: kindOf(mismatch), name: mistake.cause, rule: mistake.rule, cures: mistake.cures }
    );
  }

  async #driftIn(mismatches: Mismatch[]): Promise<(Cause | undefined)[] | undefined> {
    if (!this.#probe) return mismatches.map(() => undefined);
    const views = await this.#probe.ask(mismatches.map(({ input }) => ({ operation: probe, input })));
    if (views.length < mismatches.length || !views.every((view) => 'areEqual' in Object(view)))
      return undefined;
    const contracts = this.#target.limits
      ? [this.#contract]
      : [this.#contract, withoutLimits(this.#contract)];
    return mismatches.map((mismatch, index) =>
      contracts.map((contract) => driftOf(mismatch, views[index] as RuntimeView, contract)).find(Boolean),
    );
  }

  /** In a process of its own, so that the run's calls stay as they would have been. */
  async #confirmMistakes(): Promise<MistakeFinder> {
    const [target, contract] = [this.#target, this.#contract];
    const answered = await withClient(target, brief(this.#patience), async (client) => {
      const witnesses = await askWitnesses(client, contract, target.limits);
      this.#lacksWitnesses = client.hasStopped;
      return witnesses;
    });
    return confirmMistakes(answered, target.limits ? contract : withoutLimits(contract));
  }
}
