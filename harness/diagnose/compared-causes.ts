import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Arguments } from '../operations/compared.ts';
import { type Case, textsOf, withTexts } from '../operations/operation.ts';
import { Trouble } from '../protocol/answer.ts';
import { Client } from '../protocol/client.ts';
import type { Patience } from '../protocol/pace.ts';
import { agrees, type Mismatch } from '../run/mismatch.ts';
import type { Reference } from '../run/reference.ts';
import type { Target } from '../targets/target.ts';
import type { Cause, CauseFinder } from './cause.ts';
import { PlainText } from './plain-text.ts';
import { narrowings } from './rankings.ts';
import { withoutSwaps } from './swaps.ts';

export const SWAP = 'a swap of neighbours';
const PLAIN = 'plain letters';
const RANKING = 'a long list of candidates';

/** Yields cases to try, and is told those on which the targets differ. */
type Experiment = Generator<Case[], Cause, Case[]>;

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

  /** The experiments go in step, so that the targets are asked a few times in all. */
  async find(mismatches: Mismatch[]): Promise<Cause[]> {
    const experiments = mismatches.map((mismatch) => causeOf(mismatch, this.#contract));
    let steps = experiments.map((experiment) => experiment.next());
    while (steps.some(({ done }) => !done)) {
      const differing = await this.#differing(steps.flatMap((step) => (step.done ? [] : step.value)));
      steps = steps.map((step, index) =>
        step.done ? step : experiments[index].next(step.value.filter((tried) => differing.has(tried))),
      );
    }
    return steps.map(({ value }) => value as Cause);
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #differing(cases: Case[]): Promise<Set<Case>> {
    const sides = await Promise.all([this.#reference.ask(cases), this.#client.ask(cases)]);
    const differs = (found: Case, index: number) =>
      sides.every((answers) => index < answers.length && !(answers[index] instanceof Trouble)) &&
      !agrees(found, sides[0][index], sides[1][index]);
    return new Set(cases.filter(differs));
  }
}

function* causeOf(mismatch: Mismatch, contract: Contract): Experiment {
  const { expected, actual } = mismatch;
  if (actual instanceof Trouble) return { kind: actual.kind };
  if (expected instanceof Trouble) return { kind: 'difference' };
  const narrowed = yield* narrow(mismatch);
  if (narrowed.length === 0) return { kind: 'difference', name: RANKING };
  const culprits = narrowed.flatMap(({ input }) => (input as Arguments).candidates ?? []);
  return { kind: 'difference', name: yield* nameOf(narrowed[0], contract), culprits };
}

/** The searches with the fewest candidates that still differ. Any other case stands as it is. */
function* narrow(mismatch: Mismatch): Generator<Case[], Case[], Case[]> {
  const { texts, candidates = [] } = mismatch.input as Arguments;
  if (candidates.length <= 1) return [mismatch];
  for (const lists of narrowings(mismatch, candidates)) {
    const { operation } = mismatch;
    const differing = yield lists.map((candidates) => ({ operation, input: { texts, candidates } }));
    if (differing.length > 0) return differing;
  }
  return [];
}

function* nameOf(found: Case, contract: Contract): Generator<Case[], string, Case[]> {
  const rewritten = (texts: string[]) => withTexts(found, texts);
  const text = new PlainText(textsOf(found), contract);
  const { kinds } = text;

  const [plain] = kinds.length === 0 ? [found] : yield Array.from(text.forms(), rewritten);
  if (plain) {
    const unswapped = withoutSwaps(textsOf(plain));
    return unswapped && (yield [rewritten(unswapped)]).length === 0 ? SWAP : PLAIN;
  }
  for (const kind of kinds.length > 1 ? kinds : [])
    for (const form of text.forms(kind)) if ((yield [rewritten(form)]).length > 0) return kind;
  return kinds[0];
}
