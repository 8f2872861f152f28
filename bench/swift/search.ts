import { strictEqual } from 'node:assert';
import { closest, distance } from 'fastest-levenshtein';
import { loadContract } from '../../harness/contract/load.ts';
import { editMatrix } from '../../ts-ref/reference/distance.ts';
import { dictionary, queries } from '../corpora/index.ts';
import type { Table, TextSet } from '../group.ts';
import { race } from '../timing.ts';
import type { Client } from './client.ts';

/** The peer scans every word, so a few queries time it well enough. */
const SCANNED_QUERIES = 20;

interface Figures {
  times: Record<string, number>;
  bytes: number;
  nearest: (number | null)[];
}

export function searchTable(client: Client, set: TextSet): Table {
  const words = dictionary();
  const typed = queries(set).map((query) => query.toLowerCase());
  const scanned = typed.slice(0, SCANNED_QUERIES);
  const { times, bytes, nearest } = client<Figures>('search', words, typed);
  for (const [index, query] of scanned.entries()) {
    strictEqual(nearest[index], nearestWithinTwo(query, words), query);
  }
  const scan = race([() => scanned.map((query) => closest(query, words))], 3)[0] / scanned.length;
  return {
    title: `Swift search of ${words.length.toLocaleString('en')} words`,
    peer: "one scan by fastest-levenshtein's closest, in Node",
    rows: [
      { name: 'suggest, within 2', ours: times.suggest / typed.length, peer: scan, goal: { ratio: 100 } },
      { name: 'Building the index', ours: times.build, peer: scan, goal: { atMost: 10 * scan } },
      { name: 'Building, per word', ours: times.build / words.length },
      { name: 'The same, at ten times the size', ours: times.buildTenfold / (10 * words.length) },
      { name: 'Memory per word, beyond the text', ours: bytes, unit: 'bytes', goal: { atMost: 100 } },
    ],
  };
}

function nearestWithinTwo(query: string, words: string[]): number | null {
  const { metric } = loadContract().search;
  // The peer counts a swap twice, so it can rule out only what is over 4.
  const distances = words
    .filter((word) => distance(query, word) <= 4)
    .map((word) => editMatrix([...query], [...word], metric)[query.length][word.length])
    .filter((found) => found <= 2);
  return distances.length > 0 ? Math.min(...distances) : null;
}
