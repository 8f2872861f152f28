import MiniSearch from 'minisearch';
import { SymSpell } from 'mnemonist';

/** The words that are within two edits of a query, best first. */
export type Lookup = (query: string) => string[];

export const SYMSPELL = "mnemonist's SymSpell";
export const MINISEARCH = 'MiniSearch, fuzzy within 2';

export function symSpellOf(words: string[]): Lookup {
  const index = SymSpell.from(words, { maxDistance: 2, verbosity: 2 });
  return (query) => index.search(query).map(({ term }) => term);
}

export function miniSearchOf(words: string[]): Lookup {
  const index = new MiniSearch({ fields: ['word'] });
  index.addAll(words.map((word, id) => ({ word, id })));
  return (query) => index.search(query, { fuzzy: 2 }).map(({ id }) => words[id]);
}
