import { clusterEnd } from '../unicode/clusters.ts';
import { canonicalSpelling } from '../unicode/decompose.ts';
import * as scalarsModule from '../unicode/scalars.ts';
import * as traitsModule from '../unicode/traits.ts';
import type { Alphabet } from './alphabet.ts';
import * as memoModule from './memo.ts';

// Bound here for speed, as in short-distance.ts.
const { scalarAt, unitsIn } = scalarsModule;
const { joined, nextStep, traitsOf } = traitsModule;
const { recall, remember } = memoModule;

/** In UTF-16 units. Numbering every prefix of a longer character would take quadratic time. */
const LONGEST_REMEMBERED = 32;

/** `readCharacters` for graphemes. Each `| 0` keeps a variable of the loop in a register as an integer. */
export function readGraphemes(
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
    if (character === 0) return readNewGraphemes(text, from, to, alphabet, into, offset, most);
    into[place] = character;
  }
  return place + 1 - offset;
}

/** The slow way, for a text that holds a character that is not remembered. */
const readNewGraphemes: typeof readGraphemes = (text, from, to, alphabet, into, offset, most) => {
  let count = 0;
  for (let start = from; start < to && count++ < most; ) {
    const end = clusterEnd(text, start);
    into[offset + count - 1] = learn(text.slice(start, end), alphabet);
    start = end;
  }
  return count;
};

function learn(spelling: string, alphabet: Alphabet): number {
  if (spelling.length > LONGEST_REMEMBERED) return alphabet.numberOf(canonicalSpelling(spelling));
  let character = 0;
  for (let index = 0; index < spelling.length; ) {
    const prefix = character;
    const scalar = scalarAt(spelling, index);
    index += unitsIn(scalar);
    character = recall(alphabet.id, prefix, scalar);
    if (character !== 0) continue;
    character = alphabet.numberOf(canonicalSpelling(spelling.slice(0, index)));
    if (prefix !== alphabet.unknown) remember(alphabet.id, prefix, scalar, character);
  }
  return character;
}
