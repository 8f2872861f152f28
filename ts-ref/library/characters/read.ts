import { clusterEnd } from '../unicode/clusters.ts';
import { classOf, decompose, partsOf } from '../unicode/decompose.ts';
import { scalarAt, scalarsOf, unitsIn } from '../unicode/scalars.ts';
import { combiningClass, decomposes, joins, nextStep, traitsOf } from '../unicode/traits.ts';
import { type Alphabet, NO_PREFIX } from './alphabet.ts';

/**
 * Splits a text and writes the number of each character into `into`, from `offset` on, in one pass.
 * Returns how many there are, or `most + 1` as soon as there are more than `most`.
 */
export function readCharacters(
  text: string,
  alphabet: Alphabet,
  into: Int32Array,
  offset: number,
  most: number,
): number {
  let count = 0;
  let step = 0;
  let start = 0;
  let character = NO_PREFIX;
  let lastClass = 0;
  for (let index = 0; index < text.length; ) {
    const scalar = scalarAt(text, index);
    const traits = traitsOf(scalar);
    step = nextStep(step, traits);
    if (!joins(step)) {
      if (++count > most) break;
      start = index;
      character = NO_PREFIX;
      lastClass = 0;
    }
    index += unitsIn(scalar);

    let firstClass = combiningClass(traits);
    const classBefore = lastClass;
    if (decomposes(traits)) {
      const parts = partsOf(scalar);
      character = extendBy(parts, character, alphabet);
      firstClass = classOf(parts[0]);
      lastClass = classOf(parts[parts.length - 1]);
    } else {
      character = alphabet.extend(character, scalar);
      lastClass = firstClass;
    }

    // Marks are seldom out of order. When they are, read the whole character again and sort them.
    if (firstClass > 0 && firstClass < classBefore) {
      index = clusterEnd(text, start);
      character = extendBy(decompose(scalarsOf(text.slice(start, index))), NO_PREFIX, alphabet);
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
