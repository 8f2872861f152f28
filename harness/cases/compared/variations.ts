import { range, spread } from '../generators/enumerate.ts';
import { mixed, shuffled } from './chance.ts';

/** A longer text gets typos at so many numbers of edits, evenly spread. */
const MOST_STEPS = 32;

/** Marks from across Unicode's block of accents, on letters that carry them in some language. */
const ACCENTS: Record<string, string> = {
  a: '\u030A',
  c: '\u0327',
  e: '\u0328',
  i: '\u0323',
  n: '\u0303',
  o: '\u031B',
  r: '\u030C',
  s: '\u0326',
  u: '\u0308',
};

/** How else people type the same thing. */
const RESPELLINGS: ((text: string) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
  (text) => text.normalize('NFD'),
  (text) => text.normalize('NFKC'),
  (text) =>
    text
      .normalize('NFD')
      .replace(/\p{Mn}/gu, '')
      .normalize(),
  (text) => text.replace(/[aeiou]/g, '$&\u0301').normalize(),
  (text) => text.replace(/[a-z]/g, (letter) => letter + (ACCENTS[letter] ?? '')).normalize(),
  (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  (text) => text.replace(/[^\p{L}\p{M}\p{N} ]/gu, ''),
  (text) => text.replaceAll("'", '\u2019'),
  ...['', '  ', '-'].map((space) => (text: string) => text.replaceAll(' ', space)),
  (text) => padding(' ', text) + text,
  (text) => text + padding(' ', text),
  (text) => text + padding('!', text),
  (text) => text.split(' ').reverse().join(' '),
  (text) => text.split(' ')[0],
  (text) => text.slice(text.lastIndexOf(' ') + 1),
];

/** Enough to cross a threshold, on a side that does not strip it. */
const padding = (character: string, { length }: string) => character.repeat(Math.min(length, MOST_STEPS));

export function respellings(text: string): string[] {
  return [...new Set(RESPELLINGS.map((respell) => respell(text)))].filter((other) => other !== text);
}

/** Ways to make so many edits, at the first so many of `places`. */
const TYPOS: ((letters: string[], places: number[], stray: (place: number) => string) => string[])[] = [
  (letters, places, stray) =>
    letters.map((letter, place) => (places.includes(place) ? stray(place) : letter)),
  (letters, places, stray) =>
    letters.map((letter, place) => (places.includes(place) ? letter + stray(place) : letter)),
  (letters, places) => letters.filter((_, place) => !places.includes(place)),
  (letters, { length }) => letters.slice(0, -length),
];

/** Typos at every number of edits, so that any threshold is crossed, and swaps. Each is made when it is called for. */
export function typos(letters: string[], seed: number): (() => string)[] {
  const places = shuffled([...letters.keys()], seed);
  const stray = (place: number) => 'qxzjkw'[mixed(seed + place) % 6];
  const swapped = (at: number[]) =>
    at.reduce((text, place) => text.toSpliced(place, 2, ...text.slice(place, place + 2).reverse()), letters);
  return [
    ...spread(range(1, letters.length), MOST_STEPS).flatMap((count) =>
      TYPOS.map((typo) => () => typo(letters, places.slice(0, count), stray).join('')),
    ),
    ...[
      [0, 1],
      [1, 2],
      [0, 2],
      [0, 3],
    ].map(
      ([from, to]) =>
        () =>
          swapped(places.slice(from, to)).join(''),
    ),
  ];
}
