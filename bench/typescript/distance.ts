import { distance as unitDistance } from 'fastest-levenshtein';
import { pairCorpora, unrelatedWords } from '../corpora/index.ts';
import type { Group } from '../group.ts';
import { builtLibrary } from './built.ts';
import { contest, timePerPair } from './contest.ts';
import { COMPOSITION, composedDistance } from './peers.ts';

export const typescriptDistance: Group = {
  name: 'ts-distance',
  async *run(set) {
    const { distance, distanceWithin } = await builtLibrary();
    const corpora = pairCorpora(set);
    yield {
      title: 'TypeScript distance on ASCII, per pair',
      peer: 'fastest-levenshtein alone, which counts UTF-16 units',
      rows: [...corpora.filter(({ isAscii }) => isAscii), unrelatedWords(set)].map((corpus) =>
        contest(corpus, distance, unitDistance, 1),
      ),
    };
    yield {
      title: 'TypeScript distance, per pair',
      peer: COMPOSITION,
      rows: corpora.map((corpus) => contest(corpus, distance, composedDistance, 5)),
    };
    const ours = (a: string, b: string) => distanceWithin(a, b, 2) ?? 3;
    const peer = (a: string, b: string) => Math.min(composedDistance(a, b), 3);
    yield {
      title: 'TypeScript distanceWithin 2, per pair',
      peer: COMPOSITION,
      rows: corpora.map((corpus) => contest(corpus, ours, peer)),
    };
    const withSwaps = (a: string, b: string) => distance(a, b, { metric: 'osa' });
    yield {
      title: 'TypeScript distance with swaps, per pair',
      peer: 'the same without them',
      rows: corpora
        .map((corpus) => timePerPair(corpus, withSwaps, distance))
        .map((row) => ({ ...row, goal: { atMost: 1.3 * (row.peer as number) } })),
    };
  },
};
