/** Cases of real text, with answers that owe nothing to the project's tables or kernels. */

import { distance as unitDistance } from 'fastest-levenshtein';
import { cldrLanguages, cldrWords, dictionary, misspellings } from '../../../bench/corpora/sources.ts';
import { limited } from '../../../harness/operations/limited.ts';
import type { Case, Operation } from '../../../harness/operations/operation.ts';
import { found, suggest } from '../../../harness/operations/suggest.ts';
import { editMatrix } from '../../../ts-ref/reference/distance.ts';
import { contract, ROOMY } from './reference.ts';

export interface Answered extends Case {
  expected: string;
}

/** Each word of each language, against the next one; every other one of those is decomposed. */
export function* cldrCases(): Generator<Answered[]> {
  const segmenter = new Intl.Segmenter('en');
  const split = (text: string) =>
    Array.from(segmenter.segment(text), ({ segment }) => segment.normalize('NFD'));
  for (const language of cldrLanguages()) {
    const words = cldrWords(language).map((word, index) => (index % 2 ? word.normalize('NFD') : word));
    const characters = words.map(split);
    yield words.slice(1).map((b, index) => ({
      operation: limited as Operation,
      input: { a: words[index], b, limits: ROOMY },
      expected: String(
        editMatrix(characters[index], characters[index + 1], 'levenshtein')
          .at(-1)
          ?.at(-1),
      ),
    }));
  }
}

/** Real misspellings against the whole dictionary, answered by comparing each with every word. */
export function misspellingSearches(count: number) {
  const words = dictionary();
  const candidates = words.map((text) => ({ text }));
  const all = misspellings().filter(([wrong]) => /^[a-z]+$/.test(wrong));
  const options = { maxDistance: 2, limit: 25, budget: { candidates: 2 ** 53, cells: 2 ** 53 } };
  const cases = Array.from({ length: count }, (_, index) => {
    const [query] = all[Math.floor((index * all.length) / count)];
    const matches: { text: string; position: number; distance: number }[] = [];
    for (const [position, text] of words.entries()) {
      // A swap is two plain edits, so no word further than twice the most can match.
      if (unitDistance(query, text) > 2 * options.maxDistance) continue;
      const distance = editMatrix([...query], [...text], contract.search.metric)[query.length][text.length];
      if (distance <= options.maxDistance) matches.push({ text, position, distance });
    }
    const best = matches.sort((x, y) => x.distance - y.distance).slice(0, options.limit);
    return {
      operation: suggest as Operation,
      input: { ...options, query, candidates, limits: ROOMY },
      expected: suggest.write(
        found({ status: 'complete', matches: best, notComputed: [] }, contract.preprocessing.version),
      ),
    };
  });
  return { words, options, cases };
}
