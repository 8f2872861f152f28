import { type Corpus, linesOf } from '../cases/compared/corpus.ts';
import { strideOf, VARIED } from '../cases/compared/groups.ts';
import { originOf } from '../cases/compared/origin.ts';
import type { Shape } from '../operations/call.ts';
import type { Arguments } from '../operations/compared.ts';

/** What a comparison was run on. With it, a later run can tell a case that agreed from one that was never asked. */
export interface Tried {
  /** Stands for each row and query. */
  texts: Set<string>;
  /** The origins of each text's own variations. */
  variations: Set<string>;
  /** The origins of all other cases, which change as rows come and go. */
  samples: Set<string>;
  stride: number;
  /** How many queries a slow ranking got, if it did not get all. */
  queries?: number;
}

export function nothingTried(corpus: Corpus, shape: Shape): Tried {
  const texts = new Set(linesOf(corpus).map(({ text }) => originOf(text)));
  return { texts, variations: new Set(), samples: new Set(), stride: strideOf(corpus, shape) };
}

export function noteTried({ variations, samples }: Tried, topic: string, cases: readonly Arguments[]): void {
  for (const { origin } of cases) if (origin) (topic === VARIED ? variations : samples).add(origin);
}

export const hasText = ({ texts }: Tried, text: string) => texts.has(originOf(text));

export const hasOrigin = ({ variations, samples }: Tried, origin: string) =>
  variations.has(origin) || samples.has(origin);

/** New cases are accepted by their cause, which is safe only while enough old ones remain to show any change. */
export function isOutgrown(earlier: Tried, now: Tried): boolean {
  const kept = [...earlier.variations].filter((origin) => now.variations.has(origin));
  return kept.length < earlier.variations.size / 2;
}
