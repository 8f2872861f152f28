import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Search } from '../../operations/suggest.ts';
import { LOWER_CASE } from './alphabets.ts';
import type { Dice } from './dice.ts';
import { mistyped } from './edits.ts';
import { range } from './enumerate.ts';
import { realTexts } from './real-text.ts';

const ALL = Number.MAX_SAFE_INTEGER;

export const listOf = (texts: string[]) => texts.map((text) => ({ text }));

/**
 * Every way to make up to three swaps in a word. One swap spoils two places, two pieces and three bigrams, so a
 * filter that counts any of those for Levenshtein drops some of these.
 */
export function* swaps(): Generator<Search> {
  for (const length of range(2, 9)) {
    const letters = LOWER_CASE.slice(0, length);
    const swapped = withSwaps(letters, 3);
    const candidates = listOf([...swapped, ...swapped.flatMap((word) => [`${word}z`, word.slice(1)])]);
    for (const maxDistance of [undefined, 1, 2, 3])
      yield { query: letters.join(''), candidates, maxDistance, limit: ALL };
  }
}

function withSwaps(letters: string[], most: number): string[] {
  if (most === 0 || letters.length < 2) return [letters.join('')];
  const [first, second, ...rest] = letters;
  return [
    ...withSwaps([second, ...rest], most).map((end) => first + end),
    ...withSwaps(rest, most - 1).map((end) => second + first + end),
  ];
}

/** Queries of each length, some of which preprocessing makes longer or shorter, with candidates at each distance. */
export function* inProportion({ search }: Contract): Generator<Search> {
  const typos = Math.min(search.maxDistance + 1, 6);
  for (const unit of ['a', '构', '\u00DF', 'e\u0301', 'a\u00AD', '\u00AD', '\u{1F44D}\u{1F3FD}']) {
    for (const length of range(1, Math.min(typos * (search.charactersPerTypo ?? 1), 16))) {
      const query = unit.repeat(length);
      const near = range(1, typos).flatMap((count) => {
        const [rest, others] = [unit.repeat(Math.max(0, length - count)), 'x'.repeat(count)];
        return [rest, rest + others, query + others];
      });
      for (const maxDistance of [undefined, search.maxDistance])
        yield { query, candidates: listOf(near), maxDistance, limit: ALL };
    }
  }
}

/** With the default options, as most callers search. */
export function* realSearches(dice: Dice): Generator<Search> {
  for (const { words } of realTexts()) {
    const some = words.slice(0, 16);
    for (const word of some.slice(0, 4))
      yield { query: mistyped([...word], dice).join(''), candidates: listOf(some) };
  }
}
