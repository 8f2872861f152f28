import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Shape } from '../../operations/call.ts';
import type { Arguments } from '../../operations/compared.ts';
import { digest } from '../../text/digest.ts';
import { hashOf, mixed, shuffled } from './chance.ts';
import type { Corpus, Line } from './corpus.ts';
import { queriesAgainstRows } from './pairs.ts';
import { respellings, typos } from './variations.ts';

/** About so many texts get every variation, by shape. The others get a few, or none if each needs a search. */
const THOROUGH: Record<Shape, number> = { pair: 600, cutOff: 300, text: 2000, search: 250 };
const FEW_VARIATIONS = 2;
const MAXIMA = [0, 1, 2, 3];

/** The cases that a corpus gives for a call of one shape, by topic. */
export function casesFrom(
  corpus: Corpus,
  shape: Shape,
  contract: Contract,
): Record<string, () => Iterable<Arguments>> {
  const lines = [...corpus.rows, ...corpus.queries];
  // A power of two, so that a text keeps its cases as rows come and go.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(lines.length / THOROUGH[shape])));
  const placed = ({ place }: Line) => (place ? [place] : []);

  function* asTyped(): Generator<Arguments> {
    const { queries, rows, candidates } = corpus;
    for (const line of shape === 'search' ? (queries.length > 0 ? queries : rows) : lines) {
      const texts = shape === 'pair' || shape === 'cutOff' ? [line.text, line.text] : [line.text];
      yield {
        texts,
        candidates: shape === 'search' ? candidates : undefined,
        places: placed(line),
        isAsTyped: true,
      };
    }
    if (shape === 'pair' || shape === 'cutOff') yield* queriesAgainstRows(corpus);
  }

  function* varied(): Generator<Arguments> {
    for (const line of lines) {
      const cases = variationsOf(line.text, hashOf(line.text) % stride === 0, shape, contract);
      const origin = digest(JSON.stringify(cases), 6);
      const places = placed(line);
      for (const found of cases) yield { ...found, places, origin };
    }
  }

  const topics = shape === 'search' && !corpus.isTeams ? { varied } : { 'as-typed': asTyped, varied };
  return Object.fromEntries(
    Object.entries(topics).map(([topic, cases]) => [
      topic,
      () => (shape === 'cutOff' ? withMaxima(cases()) : cases()),
    ]),
  );
}

export function* withMaxima(cases: Iterable<Arguments>): Generator<Arguments> {
  for (const found of cases) for (const max of MAXIMA) yield { ...found, max };
}

function variationsOf(
  text: string,
  isThorough: boolean,
  shape: Shape,
  { characters }: Contract,
): Arguments[] {
  if (shape === 'search' && !isThorough) return [];
  const seed = hashOf(text);
  const some = <Item>(items: Item[]) =>
    isThorough
      ? items
      : Array.from({ length: FEW_VARIATIONS }, (_, turn) => items[mixed(seed + turn) % items.length]);
  const respelled = some(respellings(text));
  const mistyped = [...new Set(some(typos(characters(text), seed)).map((make) => make()))].filter(
    (typo) => typo !== text,
  );
  if (shape === 'text')
    return [...respelled, ...mistyped.slice(0, FEW_VARIATIONS)].map((other) => ({ texts: [other] }));
  if (shape !== 'search')
    return [...respelled, ...mistyped].map((other, index) => ({
      texts: index % 4 === 3 ? [text, other] : [other, text],
    }));

  // A text's own variations are full of ties, and stay the same whatever the other rows are.
  const lists = [mistyped, respelled, mistyped.slice(-8)].map((others) => shuffled([text, ...others], seed));
  const queries = [[text], [text], [...respelled, ...mistyped.slice(-4)]];
  return lists.flatMap((candidates, index) =>
    queries[index].map((query) => ({ texts: [query], candidates })),
  );
}
