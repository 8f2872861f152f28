import type { Dice } from './dice.ts';

/** The same letters with a space moved, doubled, added or lost, and the same words in another order. */
export function respacings(letters: string[], { between, pick }: Dice): string[] {
  const spaces = letters.flatMap((letter, index) => (letter === ' ' ? index : []));
  const at = spaces.length > 0 ? pick(spaces) : between(0, letters.length);
  const closed = letters[at] === ' ' ? letters.toSpliced(at, 1) : letters;
  const words = letters.join('').split(' ');
  return [
    closed,
    letters.toSpliced(at, 0, ' '),
    ...[at - 1, at + 1, at + 3, between(0, letters.length)].map((to) => closed.toSpliced(to, 0, ' ')),
    [' ', ...closed],
    [...letters, ' '],
    [...letters.slice(at + 1), ' ', ...letters.slice(0, at)],
    [words.slice(1).join(' ')],
    [words.toSorted().join(' ')],
  ].map((respaced) => respaced.join(''));
}

/** What a helpful clean-up would make of a text, or would undo. Only ASCII is touched, the same on every engine. */
export const RETYPINGS: ((text: string) => string)[] = [
  (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
  (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  (text) => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
  (text) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase()),
  (text) => text.replace(/[!-/:-@[-`{-~]/g, ''),
  (text) => text.replace(/[!-/:-@[-`{-~]/g, ' '),
  (text) => text.replace(/\d/g, (digit) => String((Number(digit) + 1) % 10)),
  (text) => text.replace(/\d+/, '0$&'),
  (text) => text.replace(/\D/g, ''),
  (text) => text.replace(/(\w)\1/g, '$1'),
  (text) => text.replace(/\w/, '$&$&$&$&'),
  ...['', '  ', '-', '_', '\n', '\r\n', '\t', '\u00A0'].map(
    (space) => (text: string) => text.replaceAll(' ', space),
  ),
  ...['s', "'s", '.', '!', '?', '/', ',', ' ', '\n', '\r\n', '\0'].map((end) => (text: string) => text + end),
  ...['the ', 'The ', ' ', '#', '@', '+', '\uFEFF'].map((start) => (text: string) => start + text),
  ...['""', "''", '()', '[]', '<>', '  '].map((ends) => (text: string) => ends[0] + text + ends[1]),
  (text) => JSON.stringify(text),
  (text) => encodeURIComponent(text.toWellFormed()),
];
