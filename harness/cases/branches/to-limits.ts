import type { Pair } from '../../operations/distance.ts';
import { largestSquare, sizesOf } from '../generators/sizes.ts';
import { placeIn, type Sides, type Stock } from './stock.ts';

/** Each makes one character of any size: the first part, then the second again and again. */
const PILES = [
  ['q', '\u0301'],
  ['\u0E01', '\u0E49'],
  ['\u{1F468}', '\u200D\u{1F469}'],
  ['\u{1F3F4}', '\u{E0067}'],
  ['\u0915', '\u094D\u0937'],
  ['\uAC00', '\u1161'],
];
const SHORT = 4;
const LONGEST_PATTERN = 64;

/** A case's own letters, brought to each limit and then just past it. Whatever is miscounted fails one of the two. */
export function toLimits([a, b]: Sides, stock: Stock): Iterable<Pair> {
  const { contract, between, pick } = stock;
  const { bytes, characters, cells } = sizesOf(contract.limits);
  const short = b.slice(0, between(0, SHORT)).join('');

  /** Repeated to one character more than `length`, and then without that character. */
  function repeated(letters: string[], length: number): string[] {
    const own = contract.characters(letters.join('').slice(0, LONGEST_PATTERN) || 'a');
    const times = Math.min(Math.ceil((length + 1) / own.length) + 1, Math.ceil(bytes / own.join('').length));
    const all = [...contract.characters(own.join('').repeat(times)), ...'a'.repeat(length + 1)];
    return [length, length + 1].map((count) => all.slice(0, count).join(''));
  }

  /** With a pile somewhere in it, of which the size is right to the byte. */
  function piled(text: string, size: number): string {
    const letters = contract.characters(text);
    const [base, part] = pick(PILES);
    const room = Math.max(0, size - Buffer.byteLength(text + base));
    const pile = base + part.repeat(Math.floor(room / Buffer.byteLength(part)));
    return letters
      .toSpliced(placeIn(letters, stock), 0, 'b'.repeat(room % Buffer.byteLength(part)) + pile)
      .join('');
  }

  const side = between(
    Math.min(Math.ceil(cells / characters), largestSquare(contract.limits)),
    largestSquare(contract.limits),
  );
  const [other] = repeated(b, side);
  const [some] = repeated(a, pick([a.length, between(1, characters >> 1)]));
  const pairs = [
    ...[bytes, bytes + 1].map((size) => [piled(some, size), short]),
    ...repeated(a, characters).map((text) => [text, short]),
    ...repeated(a, characters - 1).map((text) => [piled(text, between(1, bytes)), short]),
    ...repeated(a, Math.min(Math.floor(cells / side), characters)).map((text) => [text, other]),
  ];
  const isTurned = between(0, 1) === 1;
  return pairs.map(([x, y]) => (isTurned ? { a: y, b: x } : { a: x, b: y }));
}
