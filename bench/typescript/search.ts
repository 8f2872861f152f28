import { ok } from 'node:assert';
import { closest, distance } from 'fastest-levenshtein';
import { dictionary, queries } from '../corpora/index.ts';
import type { Group } from '../group.ts';
import { race } from '../timing.ts';
import { builtLibrary } from './built.ts';
import { weigh } from './memory.ts';

/** The peer scans every word, so a few queries time it well enough. */
const SCANNED_QUERIES = 20;

export const typescriptSearch: Group = {
  name: 'ts-search',
  async *run(set) {
    const { SearchIndex, preprocess } = await builtLibrary();
    const words = dictionary();
    const typed = queries(set).map((query) => preprocess(query).text);
    const scanned = typed.slice(0, SCANNED_QUERIES);
    const [index, bytes] = weigh(() => new SearchIndex(words));
    const suggest = (query: string) => index.suggest(query, { maxDistance: 2 });

    for (const query of scanned) {
      // The peer counts a swap as two edits, so ours may find a nearer word.
      const nearest = Math.min(distance(query, closest(query, words)), 3);
      ok((suggest(query).matches[0]?.distance ?? 3) <= nearest, query);
    }
    const [suggesting, scanning, building] = race(
      [
        () => typed.map(suggest),
        () => scanned.map((query) => closest(query, words)),
        () => new SearchIndex(words),
      ],
      4,
    );
    const scan = scanning / scanned.length;
    yield {
      title: `TypeScript search of ${words.length.toLocaleString('en')} words`,
      peer: "one scan by fastest-levenshtein's closest",
      rows: [
        { name: 'suggest within 2', ours: suggesting / typed.length, peer: scan, goal: { ratio: 50 } },
        { name: 'Building the index', ours: building, peer: scan, goal: { atMost: 10 * scan } },
        {
          name: 'Memory per word, beyond the text',
          ours: bytes / words.length,
          unit: 'bytes',
          goal: { atMost: 100 },
        },
      ],
    };

    // Ten copies with their letters rotated: new words, of the same lengths.
    const tenfold = Array.from({ length: 10 }, (_, turn) => words.map((word) => rotate(word, turn))).flat();
    const [buildingTenfold] = race([() => new SearchIndex(tenfold)], 2);
    const perWord = building / words.length;
    yield {
      title: 'TypeScript index of ten times as many words',
      peer: 'the index above',
      rows: [
        {
          name: 'Building, per word',
          ours: buildingTenfold / tenfold.length,
          peer: perWord,
          goal: { atMost: 1.5 * perWord },
        },
      ],
    };
  },
};

function rotate(word: string, turn: number): string {
  const letters: number[] = [];
  for (let index = 0; index < word.length; index++) letters.push(97 + ((word.charCodeAt(index) + turn) % 26));
  return String.fromCharCode(...letters);
}
