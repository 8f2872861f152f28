import type { Contract } from '../../ts-ref/reference/contract.ts';
import { type Arguments, FEW_CANDIDATES } from '../operations/compared.ts';
import { type Case, textsOf } from '../operations/operation.ts';
import { Trouble } from '../protocol/answer.ts';
import { Client } from '../protocol/client.ts';
import type { Patience } from '../protocol/pace.ts';
import { agrees, type Mismatch } from '../run/mismatch.ts';
import type { Reference } from '../run/reference.ts';
import type { Target } from '../targets/target.ts';
import type { Cause, CauseFinder } from './cause.ts';
import { hasSwap, kindsIn, plainly } from './plain-text.ts';
import { disputed, firstDifference, textsIn } from './rankings.ts';

export const SWAP = 'a swap of neighbours';
const PLAIN = 'plain letters';
const RANKING = 'a long list of candidates';

/** Tells by experiment why two targets differ: it makes a case plain, and sees which kind of character must stay. */
export class ComparedCauses implements CauseFinder {
  readonly #client: Client;
  readonly #reference: Reference;
  readonly #contract: Contract;

  constructor(target: Target, reference: Reference, contract: Contract, patience: Patience) {
    this.#client = new Client(target, patience);
    this.#reference = reference;
    this.#contract = contract;
  }

  async find(mismatches: Mismatch[]): Promise<Cause[]> {
    const differences = mismatches.filter(({ actual }) => !(actual instanceof Trouble));
    const names = new Map<Mismatch, string>();
    const narrowed = await this.#narrow(differences);
    const suspects = differences.flatMap((mismatch) => {
      const found = narrowed.get(mismatch);
      if (!found) return [];
      const texts = textsOf(found).map(this.#contract.characters);
      return { mismatch, found, texts, kinds: kindsIn(texts, this.#contract) };
    });
    const keeping = ({ found: { operation, input }, texts }: (typeof suspects)[number], kind?: string) => ({
      operation,
      input: operation.withTexts(input, plainly(texts, this.#contract, kind)),
    });

    const unplain = suspects.filter(({ kinds }) => kinds.length > 0);
    const differsPlainly = await this.#differ(unplain.map((suspect) => keeping(suspect)));
    const needingKinds = unplain.filter((_, index) => !differsPlainly[index]);
    const trials = needingKinds.flatMap((suspect) =>
      suspect.kinds.length > 1 ? suspect.kinds.map((kind) => ({ suspect, kind })) : [],
    );
    const isEnough = await this.#differ(trials.map(({ suspect, kind }) => keeping(suspect, kind)));
    for (const { mismatch, kinds } of needingKinds) names.set(mismatch, kinds[0]);
    for (const { suspect, kind } of trials.filter((_, index) => isEnough[index]).reverse())
      names.set(suspect.mismatch, kind);
    for (const { mismatch, texts } of suspects)
      if (!names.has(mismatch)) names.set(mismatch, hasSwap(texts) ? SWAP : PLAIN);

    return mismatches.map((mismatch) =>
      mismatch.actual instanceof Trouble
        ? { kind: mismatch.actual.kind }
        : { kind: 'difference', name: names.get(mismatch) ?? RANKING },
    );
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  /** Each case with few enough candidates to experiment on, if it still differs with just those that are in dispute. */
  async #narrow(mismatches: Mismatch[]): Promise<Map<Mismatch, Case>> {
    const narrowed = new Map<Mismatch, Case>();
    for (const mismatch of mismatches) {
      const { texts, candidates = [] } = mismatch.input as Arguments;
      const lists = candidates.length > 1 ? shortLists(mismatch, candidates) : [];
      const cases = lists.map((candidates) => ({
        operation: mismatch.operation,
        input: { texts, candidates },
      }));
      const differing = cases.length > 0 ? cases[(await this.#differ(cases)).indexOf(true)] : undefined;
      if (differing || candidates.length <= FEW_CANDIDATES) narrowed.set(mismatch, differing ?? mismatch);
    }
    return narrowed;
  }

  async #differ(cases: Case[]): Promise<boolean[]> {
    const [expected, actual] = await Promise.all([this.#reference.ask(cases), this.#client.ask(cases)]);
    return cases.map(
      (found, index) =>
        index < Math.min(expected.length, actual.length) && !agrees(found, expected[index], actual[index]),
    );
  }
}

/** One disputed candidate alone, then the two at the first place that differs, then a few of each. */
function shortLists({ expected, actual }: Mismatch, candidates: readonly string[]): string[][] {
  const place = firstDifference(expected, actual);
  const [x, y] = [expected, actual] as never[][];
  const groups =
    place === undefined ? [[x, y]] : [disputed(x, y).flat().slice(0, 1), [x[place], y[place]], [x, y]];
  return groups
    .map((values) => new Set(textsIn(values)))
    .map((mentioned) => candidates.filter((text) => mentioned.has(text)).slice(0, FEW_CANDIDATES))
    .filter(({ length }) => length > 0);
}
