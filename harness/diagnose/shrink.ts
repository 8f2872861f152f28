import type { Contract } from '../../ts-ref/reference/contract.ts';
import { type Case, textsOf, withTexts } from '../operations/operation.ts';
import { isSimpler, PASSES, tinyPairsFor } from './smaller.ts';

/** Tries cases as one batch, and gives the first that still shows the fault. Guesses are not worth a restart. */
type Attempt<Found> = (cases: Case[], areGuesses?: boolean) => Promise<Found | undefined>;

/** Effort is counted in cells, roughly, so that a fast target shrinks the same way on any machine. */
const EFFORT = { batch: 200_000, total: 100_000_000, perUnit: 20, perCase: 1000 };

export interface ShrinkOptions {
  /** It says what a character is. */
  contract: Contract;
  /** On the clock of `performance.now()`. It stops a slow target. */
  deadline: number;
}

/** Shrinks a case of any operation, for as long as `attempt` finds a simpler one and the effort lasts. */
export async function shrink<Found extends Case>(
  start: Found,
  attempt: Attempt<Found>,
  { contract, deadline }: ShrinkOptions,
): Promise<Found> {
  const tried = new Set([JSON.stringify(start.input)]);
  let spent = 0;

  async function firstOf(candidates: Iterable<Case>): Promise<Found | undefined> {
    let batch: Case[] = [];
    let effort = 0;
    for (const candidate of candidates) {
      if (spent > EFFORT.total || performance.now() > deadline) break;
      const request = JSON.stringify(candidate.input);
      spent += request.length;
      if (tried.has(request)) continue;
      batch.push(candidate);
      effort += effortOf(candidate, contract);
      tried.add(request);
      if (effort < EFFORT.batch) continue;
      spent += effort;
      const found = await attempt(batch);
      if (found) return found;
      [batch, effort] = [[], 0];
    }
    spent += effort;
    return batch.length > 0 ? attempt(batch) : undefined;
  }

  let best = start;
  for (let before: Found | undefined; before !== best; ) {
    before = best;
    for (const propose of proposers(contract)) {
      for (let found = await firstOf(propose(best)); found; found = await firstOf(propose(best))) {
        best = found;
        // Those after it in its batch may have shown the fault too.
        tried.clear();
      }
    }
    if (best !== before || performance.now() > deadline) continue;
    const guesses = tinyPairsFor(textsOf(best)).map((texts) => withTexts(best, texts));
    if (guesses.length > 0) best = (await attempt(guesses, true)) ?? best;
  }
  return best;
}

function proposers(contract: Contract): ((current: Case) => Iterable<Case>)[] {
  const cutters = [contract.characters, (text: string) => [...text]];
  const textual = PASSES.flatMap((pass) =>
    cutters.map(
      (cut) =>
        function* (found: Case) {
          const current = textsOf(found);
          for (const pieces of pass(current.map(cut))) {
            const texts = pieces.map((parts) => parts.join(''));
            if (isSimpler(texts, current)) yield withTexts(found, texts);
          }
        },
    ),
  );
  return [
    ({ operation, input }) => operation.simpler(input).map((simpler) => ({ operation, input: simpler })),
    ...textual,
  ];
}

function effortOf(candidate: Case, contract: Contract): number {
  const texts = textsOf(candidate);
  const [first, ...others] = texts.map((text) => contract.split(text).length);
  const cells = others.reduce((sum, length) => sum + first * length, 0);
  return EFFORT.perCase + EFFORT.perUnit * texts.join('').length + cells;
}
