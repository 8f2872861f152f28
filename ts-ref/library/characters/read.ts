import { UNIT } from '../generated/contract.ts';
import { scalarAt, unitsIn } from '../unicode/scalars.ts';
import type { Alphabet } from './alphabet.ts';
import { recall, remember } from './memo.ts';
import { readGraphemes } from './read-graphemes.ts';

/**
 * Splits a stretch of a text into the contract's unit, and writes the number of each character into `into`, from
 * `offset` on. Returns how many there are, or `most + 1` as soon as there are more than `most`.
 */
export const readCharacters = UNIT === 'grapheme' ? readGraphemes : readExactly;

/** Scalars and UTF-16 units are the same only when they are equal. */
function readExactly(
  text: string,
  from: number,
  to: number,
  alphabet: Alphabet,
  into: Int32Array,
  offset: number,
  most: number,
): number {
  let count = 0;
  for (let index = from; index < to; ) {
    const scalar = scalarAt(text, index);
    const end = index + unitsIn(scalar);
    const isHalved = UNIT === 'utf16' && scalar > 0xffff;
    for (; index < end; index = isHalved ? index + 1 : end) {
      if (count === most) return most + 1;
      into[offset + count++] = exactNumber(isHalved ? text.charCodeAt(index) : scalar, alphabet);
    }
  }
  return count;
}

function exactNumber(value: number, alphabet: Alphabet): number {
  return (
    recall(alphabet.id, 0, value) ||
    remember(alphabet.id, 0, value, alphabet.numberOf(String.fromCodePoint(value)))
  );
}
