import { dictionary, queries } from '../corpora/index.ts';
import type { Group, Row } from '../group.ts';
import { race } from '../timing.ts';
import { builtLibrary } from './built.ts';
import { weigh } from './memory.ts';
import { type Lookup, MINISEARCH, miniSearchOf, SYMSPELL, symSpellOf } from './search-peers.ts';

/** SymSpell cannot hold the whole dictionary, so it gets every fifth word. */
const RIVALS = [
  { peer: SYMSPELL, indexOf: symSpellOf, every: 5, speed: { ratio: 2 }, memory: { ratio: 20 } },
  { peer: MINISEARCH, indexOf: miniSearchOf, every: 1, speed: { ratio: 7 }, memory: undefined },
];

export const typescriptIndexes: Group = {
  name: 'ts-indexes',
  async *run(set) {
    const { SearchIndex } = await builtLibrary();
    const typed = queries(set).map((query) => query.toLowerCase());
    const searchIndexOf = (words: string[]): Lookup => {
      const index = new SearchIndex(words);
      return (query) => index.suggest(query, { maxDistance: 2 }).matches.map(({ text }) => text);
    };
    for (const { peer, indexOf, every, speed, memory } of RIVALS) {
      const words = dictionary().filter((_, index) => index % every === 0);
      const built = [searchIndexOf, indexOf].map((build) => weigh(() => build(words)));
      const jobs = built.map(
        ([lookup]) =>
          () =>
            typed.map(lookup),
      );
      const times = race(jobs, 20).map((time) => time / typed.length);
      const sizes = built.map(([, bytes]) => bytes / words.length);
      const rows: Row[] = [
        { name: 'suggest within 2', ours: times[0], peer: times[1], goal: speed },
        { name: 'Memory per word', ours: sizes[0], peer: sizes[1], unit: 'bytes', goal: memory },
      ];
      yield { title: `TypeScript index of ${words.length.toLocaleString('en')} words`, peer, rows };
    }
  },
};
