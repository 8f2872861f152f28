import type { Arguments } from '../../operations/compared.ts';
import { counted, number } from '../../text/words.ts';
import { range } from '../generators/enumerate.ts';
import { hashOf, mixed } from './chance.ts';
import { type Corpus, type Line, placesOf } from './corpus.ts';
import { NEAREST } from './nearest.ts';
import { originOf } from './origin.ts';

const FEW_PAIRS = 50_000;
const SAMPLED = 10;
const MOST_STRAYS = 16;
const ALL_ROWS = originOf('all');

/** Queries against rows: all pairs when they are few, or else the nearest and a sample. */
export function* queriesAgainstRows(corpus: Corpus): Generator<Arguments> {
  const sampleFor = areFew(corpus) ? undefined : sampler(corpus.rows);
  for (const query of corpus.queries) {
    const some = sampleFor && [...new Set([...corpus.nearestTo(query), ...sampleFor(query)])];
    const origin = some ? originOf([query, ...some].map(({ text }) => text)) : ALL_ROWS;
    for (const row of some ?? corpus.rows)
      yield { texts: [query.text, row.text], places: placesOf(query, row), isAsTyped: true, origin };
  }
}

/** Two sides may both match a pair, but measure it differently. As stray letters are added, one gives up first. */
export function* towardsThreshold(corpus: Corpus): Generator<Arguments> {
  for (const query of corpus.queries) {
    const [row] = corpus.nearestTo(query);
    if (!row) continue;
    const pairs = range(1, Math.min(query.text.length, MOST_STRAYS)).map((count) => [
      query.text + 'q'.repeat(count),
      row.text,
    ]);
    const [places, origin] = [placesOf(query, row), originOf(pairs)];
    for (const texts of pairs) yield { texts, places, origin };
  }
}

export function describePairs(corpus: Corpus): string {
  const pairs = corpus.rows.length * corpus.queries.length;
  return areFew(corpus)
    ? `Each query was put against each row: ${counted(pairs, 'pair')}.`
    : `Of ${number(pairs)} pairs, each query was put against its ${NEAREST} nearest rows and a sample of ${SAMPLED} others.`;
}

const areFew = ({ rows, queries }: Corpus) => rows.length * queries.length <= FEW_PAIRS;

/** A sample by hash mostly stays the same as rows come and go. */
function sampler(rows: Line[]): (query: Line) => Line[] {
  const byHash = rows.map((row) => ({ row, hash: hashOf(row.text) })).sort((x, y) => x.hash - y.hash);
  return ({ text }) =>
    range(1, SAMPLED).map((turn) => byHash[firstFrom(byHash, mixed(hashOf(text) + turn)) % rows.length].row);
}

function firstFrom(sorted: { hash: number }[], hash: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle].hash < hash) low = middle + 1;
    else high = middle;
  }
  return low;
}
