import { clusterEnd } from '../unicode/clusters.ts';
import * as scalars from '../unicode/scalars.ts';
import * as traits from '../unicode/traits.ts';
import type { Alphabet } from './alphabet.ts';
import * as memory from './memo.ts';

// Bound here for speed, as in short-distance.ts.
const { scalarAt, unitsIn } = scalars;
const { joined, nextStep, traitsOf } = traits;
const { recall, remember } = memory;

/** In UTF-16 units. Numbering every prefix of a longer character would take quadratic time. */
const LONGEST_REMEMBERED = 32;

/**
 * Splits a stretch of a text and writes the number of each character into `into`, from `offset` on.
 * Returns how many there are, or `most + 1` as soon as there are more than `most`.
 *
 * Each `| 0` keeps a variable of the loop in a register as an integer.
 */
export function readCharacters(
  text: string,
  from: number,
  to: number,
  alphabet: Alphabet,
  into: Int32Array,
  offset: number,
  most: number,
): number {
  const id = alphabet.id | 0;
  const full = (offset + most) | 0;
  let place = (offset - 1) | 0;
  let step = 0;
  let character = 0;
  for (let index = from | 0, end = to | 0; index < end; ) {
    const scalar = scalarAt(text, index);
    index += unitsIn(scalar);
    step = nextStep(step, traitsOf(scalar));
    // A processor cannot guess where characters end, so a mask starts the next one, and not a branch.
    const keep = 0 - joined(step);
    place = (place + 1 + keep) | 0;
    if (place === full) break;
    character = recall(id, character & keep, scalar);
    if (character === 0) return readNewCharacters(text, from, to, alphabet, into, offset, most);
    into[place] = character;
  }
  return place + 1 - offset;
}

/** The slow way, for a text that holds a character that is not remembered. */
const readNewCharacters: typeof readCharacters = (text, from, to, alphabet, into, offset, most) => {
  let count = 0;
  for (let start = from; start < to && count++ < most; ) {
    const end = clusterEnd(text, start);
    into[offset + count - 1] = learn(text.slice(start, end), alphabet);
    start = end;
  }
  return count;
};

function learn(spelling: string, alphabet: Alphabet): number {
  if (spelling.length > LONGEST_REMEMBERED) return alphabet.numberOf(spelling);
  let character = 0;
  for (let index = 0; index < spelling.length; ) {
    const prefix = character;
    const scalar = scalarAt(spelling, index);
    index += unitsIn(scalar);
    character = recall(alphabet.id, prefix, scalar);
    if (character !== 0) continue;
    character = alphabet.numberOf(spelling.slice(0, index));
    if (prefix !== alphabet.unknown) remember(alphabet.id, prefix, scalar, character);
  }
  return character;
}
