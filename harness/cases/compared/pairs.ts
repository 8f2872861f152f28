import type { Arguments } from '../../operations/compared.ts';
import { number } from '../../text/words.ts';
import { hashOf, mixed } from './chance.ts';
import type { Corpus, Line } from './corpus.ts';
import { nearestAmong } from './nearest.ts';

const FEW_PAIRS = 50_000;
const NEAREST = 20;
const SAMPLED = 10;

/** Queries against rows: all pairs when they are few, or else the nearest and a sample. */
export function* queriesAgainstRows(corpus: Corpus): Generator<Arguments> {
  const { rows, queries } = corpus;
  if (queries.length === 0) return;
  const pair = (query: Line, row: Line) => ({
    texts: [query.text, row.text],
    places: [query.place ?? [], row.place ?? []].flat(),
    isAsTyped: true,
  });
  if (areFew(corpus)) {
    for (const query of queries) for (const row of rows) yield pair(query, row);
    return;
  }
  const nearestTo = nearestAmong(rows.map(({ text }) => text));
  // A sample by hash stays the same as rows come and go.
  const byHash = rows
    .map(({ text }, index) => ({ index, hash: hashOf(text) }))
    .sort((x, y) => x.hash - y.hash);
  for (const query of queries) {
    const seed = hashOf(query.text);
    const sampled = Array.from(
      { length: SAMPLED },
      (_, turn) => byHash[firstFrom(byHash, mixed(seed + turn)) % rows.length].index,
    );
    for (const index of new Set([...nearestTo(query.text, NEAREST), ...sampled]))
      yield pair(query, rows[index]);
  }
}

export function describePairs(corpus: Corpus): string {
  const pairs = number(corpus.rows.length * corpus.queries.length);
  return areFew(corpus)
    ? `Each query was put against each row: ${pairs} pairs.`
    : `Of ${pairs} pairs, each query was put against its ${NEAREST} nearest rows and a sample of ${SAMPLED} others.`;
}

const areFew = ({ rows, queries }: Corpus) => rows.length * queries.length <= FEW_PAIRS;

function firstFrom(sorted: { hash: number }[], hash: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle].hash < hash) low = middle + 1;
    else high = middle;
  }
  return low;
}
