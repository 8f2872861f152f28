import fc from 'fast-check';
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import type { TextSet } from '../group.ts';
import { cldrWords, dictionary, emoji, misspellings, type Pair, prose } from './sources.ts';

export { dictionary, type Pair } from './sources.ts';

export interface Corpus {
  name: string;
  kind: 'words' | 'long';
  /** Whether code that counts bytes or UTF-16 units gets the right answers too. */
  isAscii: boolean;
  pairs: Pair[];
}

const WORD_PAIRS = 1000;
const LONG_PAIRS = 50;
const QUERIES = 100;

/**
 * English typos are real ones. In the other corpora of words, half the pairs are a word and a typo made from it,
 * and half are two unrelated words. Long pairs are unrelated stretches of prose, so no shortcut applies.
 */
export function pairCorpora(set: TextSet): Corpus[] {
  const pairsIn = (language: string) => wordPairs(half(cldrWords(language), set));
  const vietnamese = pairsIn('vi');
  const english = prose('eng').replace(/[^ -~]/g, '-');
  const threes = draw(half(emoji(), set), 3 * WORD_PAIRS).map((_, index, all) =>
    all.slice(index, index + 3).join(''),
  );
  return [
    corpus('English typos', 'words', draw(half(misspellings(), set), WORD_PAIRS).filter(isAsciiPair)),
    corpus('English words', 'words', pairsIn('en').filter(isAsciiPair)),
    corpus('Chinese', 'words', pairsIn('zh')),
    corpus('Russian', 'words', pairsIn('ru')),
    corpus('Vietnamese, composed', 'words', vietnamese),
    corpus(
      'Vietnamese, decomposed',
      'words',
      vietnamese.map(([a, b]) => [a.normalize('NFD'), b.normalize('NFD')]),
    ),
    corpus('Hindi', 'words', pairsIn('hi')),
    corpus('Khmer', 'words', pairsIn('km')),
    corpus('Korean', 'words', pairsIn('ko')),
    corpus('Emoji', 'words', wordPairs(threes)),
    corpus('English, 64 characters', 'long', longPairs(english, 64, set)),
    corpus('English, 256 characters', 'long', longPairs(english, 256, set)),
    corpus('Russian, 64 characters', 'long', longPairs(prose('rus'), 64, set)),
    corpus('Hindi, 256 characters', 'long', longPairs(prose('hin'), 256, set)),
  ];
}

/** Too many pairs for a processor to learn the branches that they take. */
export function unrelatedWords(set: TextSet): Corpus {
  const words = draw(half(dictionary(), set), 20 * WORD_PAIRS);
  return corpus(
    'Unrelated English words',
    'words',
    words.slice(1).map((word, index) => [word, words[index]]),
  );
}

/** Real misspellings, to look up in `dictionary()`. */
export function queries(set: TextSet): string[] {
  return draw(half(misspellings(), set), QUERIES).map(([wrong]) => wrong);
}

function corpus(name: string, kind: Corpus['kind'], pairs: Pair[]): Corpus {
  // Through JSON, each text is a flat string, as one from a form or a file is, and not a slice or a join.
  return { name, kind, isAscii: pairs.every(isAsciiPair), pairs: JSON.parse(JSON.stringify(pairs)) };
}

function wordPairs(words: string[]): Pair[] {
  const drawn = draw(words, WORD_PAIRS + 1);
  return drawn
    .slice(1)
    .map((word, index) => [word, index % 2 ? drawn[index] : typo(word, drawn[index], index / 2)]);
}

/** Inserts, substitutes or deletes one character. */
function typo(word: string, donor: string, turn: number): string {
  const characters = [...splitGraphemes(word)];
  const [spare] = splitGraphemes(donor);
  const place = Math.floor(turn / 3) % characters.length;
  return characters.with(place, [spare + characters[place], spare, ''][turn % 3]).join('');
}

function longPairs(text: string, length: number, set: TextSet): Pair[] {
  const all = [...splitGraphemes(text)];
  const characters = set === 'tuning' ? all.slice(0, all.length >> 1) : all.slice(all.length >> 1);
  const gap = (characters.length - length) >> 1;
  const stretch = (start: number) => characters.slice(start, start + length).join('');
  return Array.from({ length: LONG_PAIRS }, (_, index) => Math.floor((index * gap) / LONG_PAIRS)).map(
    (start) => [stretch(start), stretch(start + gap)],
  );
}

function half<T>(items: T[], set: TextSet): T[] {
  return items.filter((_, index) => index % 2 === (set === 'tuning' ? 0 : 1));
}

function draw<T>(items: T[], count: number): T[] {
  return fc
    .sample(fc.noBias(fc.nat(items.length - 1)), { seed: 1, numRuns: count })
    .map((index) => items[index]);
}

function isAsciiPair([a, b]: Pair): boolean {
  return /^[ -~]*$/.test(a + b);
}
