import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Shape } from '../../operations/call.ts';
import type { Arguments } from '../../operations/compared.ts';
import { hashOf } from './chance.ts';
import { type Corpus, linesOf, placesOf, searchedFor } from './corpus.ts';
import { originOf } from './origin.ts';
import { queriesAgainstRows, towardsThreshold } from './pairs.ts';
import { variedCases } from './varied.ts';

export const AS_TYPED = 'as-typed';
export const VARIED = 'varied';

/** About so many texts get every variation, by shape. The others get a few, or none if each needs a search. */
const THOROUGH: Record<Shape, number> = { pair: 600, cutOff: 300, text: 2000, search: 250 };
const MAXIMA = [0, 1, 2, 3];

/** The cases that a corpus gives for a call of one shape, by topic. `strideFor` can keep a text's earlier stride. */
export function casesFrom(
  corpus: Corpus,
  shape: Shape,
  contract: Contract,
  strideFor?: (text: string) => number | undefined,
): Record<string, () => Iterable<Arguments>> {
  const stride = strideOf(corpus, shape);
  const isThorough = (text: string) => hashOf(text) % (strideFor?.(text) ?? stride) === 0;

  function* varied(): Generator<Arguments> {
    for (const line of linesOf(corpus)) {
      const cases = variedCases(line.text, isThorough(line.text), shape, contract);
      if (cases.length === 0) continue;
      const [places, origin] = [placesOf(line), originOf(cases)];
      for (const { texts, candidates } of cases) yield { texts, candidates, places, origin };
    }
  }

  switch (shape) {
    case 'text':
      return { [AS_TYPED]: () => typedTexts(corpus), [VARIED]: varied };
    case 'pair':
      return {
        [AS_TYPED]: () => typedPairs(corpus),
        threshold: () => towardsThreshold(corpus),
        [VARIED]: varied,
      };
    case 'cutOff':
      return { [AS_TYPED]: () => withMaxima(typedPairs(corpus)), [VARIED]: () => withMaxima(varied()) };
    case 'search':
      return { ...(corpus.isTeams && { [AS_TYPED]: () => typedSearches(corpus) }), [VARIED]: varied };
  }
}

/** One text in so many gets every variation. */
export function strideOf({ rows, queries }: Corpus, shape: Shape): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2((rows.length + queries.length) / THOROUGH[shape])));
}

export function* withMaxima(cases: Iterable<Arguments>): Generator<Arguments> {
  for (const found of cases) for (const max of MAXIMA) yield { ...found, max };
}

function* typedTexts(corpus: Corpus): Generator<Arguments> {
  for (const line of linesOf(corpus)) yield { texts: [line.text], places: placesOf(line), isAsTyped: true };
}

function* typedPairs(corpus: Corpus): Generator<Arguments> {
  for (const line of linesOf(corpus))
    yield { texts: [line.text, line.text], places: placesOf(line), isAsTyped: true };
  yield* queriesAgainstRows(corpus);
}

function* typedSearches(corpus: Corpus): Generator<Arguments> {
  const { candidates } = corpus;
  const list = originOf(candidates);
  for (const line of searchedFor(corpus)) {
    const origin = originOf([line.text, list]);
    yield { texts: [line.text], candidates, places: placesOf(line), isAsTyped: true, origin };
  }
}
