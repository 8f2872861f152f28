import { dictionary, misspellings } from '../corpora/sources.ts';
import type { Group, Row } from '../group.ts';
import { builtLibrary } from './built.ts';
import { type Lookup, MINISEARCH, miniSearchOf, SYMSPELL, symSpellOf } from './search-peers.ts';

/** How often the intended word is suggested. No index is told how common a word is. */
export const typescriptSuggestions: Group = {
  name: 'ts-suggestions',
  async *run() {
    const { SearchIndex } = await builtLibrary();
    const words = dictionary();
    const known = new Set(words);
    const typos = misspellings()
      .map((pair) => pair.map((text) => text.toLowerCase()))
      .filter(([wrong, right]) => known.has(right) && !known.has(wrong));

    function rates(name: string, lookup: Lookup): Row[] {
      const ranks = typos.map(([wrong, right]) => lookup(wrong).indexOf(right));
      const within = (most: number) =>
        (100 * ranks.filter((rank) => rank >= 0 && rank < most).length) / ranks.length;
      return [
        { name: `${name}: first`, ours: within(1), unit: '%' },
        { name: `${name}: within five`, ours: within(5), unit: '%' },
      ];
    }

    const index = new SearchIndex(words);
    // SymSpell stalls on the whole dictionary, at V8's limit on the keys of an object. What it can answer is all here.
    const near = (query: string) => index.suggest(query, { maxDistance: 3, limit: Infinity }).matches;
    const inReach = new Set(typos.flatMap(([wrong]) => near(wrong).map(({ text }) => text)));
    const count = ({ length }: unknown[]) => length.toLocaleString('en');
    yield {
      title: `The intended word, for ${count(typos)} misspellings among ${count(words)} words`,
      rows: [
        ...rates('suggest, by default', (query) => index.suggest(query).matches.map(({ text }) => text)),
        ...rates(SYMSPELL, symSpellOf(words.filter((word) => inReach.has(word)))),
        ...rates(MINISEARCH, miniSearchOf(words)),
      ],
    };
  },
};
