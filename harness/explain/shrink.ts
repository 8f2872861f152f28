import { graphemesOf } from '../../ts-ref/reference/characters.ts';
import type { Unicode } from '../../ts-ref/reference/unicode.ts';
import { type Case, textsOf } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import { isSimpler, PASSES } from './smaller.ts';

/** Tries cases as one batch, and gives the first that still shows the fault. */
export type Attempt<Found> = (cases: Case[]) => Promise<Found | undefined>;

/** Effort is counted in cells, roughly, so that a fast target shrinks the same way on any machine. */
const EFFORT = { batch: 200_000, total: 100_000_000, perUnit: 20, perCase: 1000 };
const SLOW_TARGET_SECONDS = 20;

/** Shrinks a case of any operation, for as long as `attempt` finds a simpler one and the effort lasts. */
export async function shrink<Found extends Case>(
  start: Found,
  attempt: Attempt<Found>,
  unicode: Unicode,
): Promise<Found> {
  const tried = new Set([requestLine(start)]);
  const deadline = performance.now() + SLOW_TARGET_SECONDS * 1000;
  let spent = 0;

  async function firstOf(candidates: Iterable<Case>): Promise<Found | undefined> {
    let batch: Case[] = [];
    let effort = 0;
    for (const candidate of candidates) {
      if (spent > EFFORT.total || performance.now() > deadline) break;
      const request = requestLine(candidate);
      spent += request.length;
      if (tried.has(request)) continue;
      batch.push(candidate);
      effort += effortOf(candidate, unicode);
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
    for (const propose of proposers(unicode)) {
      for (let found = await firstOf(propose(best)); found; found = await firstOf(propose(best))) {
        best = found;
        // Those after it in its batch may have shown the fault too.
        tried.clear();
      }
    }
  }
  return best;
}

function proposers(unicode: Unicode): ((current: Case) => Iterable<Case>)[] {
  const cutters = [(text: string) => graphemesOf(text, unicode), (text: string) => [...text]];
  const textual = PASSES.flatMap((pass) =>
    cutters.map(
      (cut) =>
        function* ({ operation, input }: Case) {
          const current = textsOf({ operation, input });
          for (const pieces of pass(current.map(cut))) {
            const texts = pieces.map((parts) => parts.join(''));
            if (isSimpler(texts, current)) yield { operation, input: operation.withTexts(input, texts) };
          }
        },
    ),
  );
  return [
    ({ operation, input }) => operation.simpler(input).map((simpler) => ({ operation, input: simpler })),
    ...textual,
  ];
}

function effortOf(candidate: Case, unicode: Unicode): number {
  const texts = textsOf(candidate);
  const [first, ...others] = texts.map((text) => graphemesOf(text, unicode).length);
  const cells = others.reduce((sum, length) => sum + first * length, 0);
  return EFFORT.perCase + EFFORT.perUnit * texts.join('').length + cells;
}
