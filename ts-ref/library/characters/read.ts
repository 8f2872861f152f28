import { clusterEnd } from '../unicode/clusters.ts';
import { classOf, decompose, partsOf } from '../unicode/decompose.ts';
import * as scalars from '../unicode/scalars.ts';
import * as traits from '../unicode/traits.ts';
import type { Alphabet } from './alphabet.ts';

// Bound here for speed, as in short-distance.ts.
const { scalarAt, scalarsOf, unitsIn } = scalars;
const { combiningClass, decomposes, joined, nextStep, traitsOf } = traits;

const EMPTY = 0;

/**
 * Splits a stretch of a text and writes the number of each character into `into`, from `offset` on, in one pass.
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
  let count = 0;
  let step = 0;
  let start = 0;
  let character = EMPTY;
  let lastClass = 0;
  for (let index = from | 0; index < to; ) {
    const scalar = scalarAt(text, index);
    const traits = traitsOf(scalar);
    step = nextStep(step, traits);
    // A processor cannot guess where characters end, so a mask starts the next one, and not a branch.
    const keep = 0 - joined(step);
    count += 1 + keep;
    if (count > most) break;
    start = (start & keep) | (index & ~keep);
    character &= keep;
    const classBefore = lastClass & keep;
    index += unitsIn(scalar);

    let firstClass = combiningClass(traits);
    if (decomposes(traits)) {
      const parts = partsOf(scalar);
      character = extendBy(parts, character, alphabet) | 0;
      firstClass = classOf(parts[0]) | 0;
      lastClass = classOf(parts[parts.length - 1]) | 0;
    } else {
      character = alphabet.extend(character, scalar);
      lastClass = firstClass;
    }

    // Marks are seldom out of order. When they are, read the whole character again and sort them.
    if (firstClass < classBefore && firstClass !== 0) {
      index = clusterEnd(text, start) | 0;
      character = extendBy(decompose(scalarsOf(text.slice(start, index))), EMPTY, alphabet) | 0;
      step = 0;
    }
    into[offset + count - 1] = character;
  }
  return count;
}

function extendBy(scalars: readonly number[], prefix: number, alphabet: Alphabet): number {
  let character = prefix;
  for (let index = 0; index < scalars.length; index++) character = alphabet.extend(character, scalars[index]);
  return character;
}
