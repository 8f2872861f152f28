/** Unicode's data as lists of small numbers, which compress well. ts-ref/library/unicode unpacks them. */
import { compose, decompose } from '../../../ts-ref/reference/normalization.ts';
import type { Unicode } from '../../../ts-ref/reference/unicode.ts';
import { isEmojiPart } from '../../../ts-ref/reference/variants.ts';
import { BREAK_STATES, SPLIT_CLASSES, type SplitClass, splitClassOf, transition } from './break-machine.ts';

type Mapping = Record<number, number[]>;

/** Where each trait lies in a scalar's 16 bits. Most scalars have none, and so are 0. */
export const TRAIT_LAYOUT = {
  splitClassMask: 0x1f,
  decomposes: 0x20,
  notPlain: 0x40,
  emojiPart: 0x80,
  combiningShift: 8,
};

/** No two scalars of these classes join, and the state after one does not depend on what came before. */
const SOLITARY: SplitClass[] = ['Other', 'LF', 'Control', 'LV', 'LVT', 'Pictographic', 'Consonant'];

/** Pairs of a number of consecutive scalars and the traits that they share. */
export function traitRuns(unicode: Unicode): number[] {
  const runs: number[] = [];
  for (let scalar = 0; scalar <= 0x10ffff; scalar++) {
    const traits = traitsOf(scalar, unicode);
    if (runs.at(-1) === traits) runs[runs.length - 2]++;
    else runs.push(1, traits);
  }
  return runs;
}

/** A row for each state and a column for each class. A step is where the next row starts, plus 1 if it joins. */
export function breakSteps(): number[] {
  const width = TRAIT_LAYOUT.splitClassMask + 1;
  return BREAK_STATES.flatMap((from) =>
    Array.from({ length: width }, (_, column) => {
      if (column >= SPLIT_CLASSES.length) return 0;
      const { state, joins } = transition(from, SPLIT_CLASSES[column]);
      return BREAK_STATES.indexOf(state) * width + Number(joins);
    }),
  );
}

/** In full, so that one look-up is enough. */
export function decompositions(unicode: Unicode): Mapping {
  const scalars = Object.keys(unicode.data.decomposition).map(Number);
  return Object.fromEntries(scalars.map((scalar) => [scalar, decompose([scalar], unicode)]));
}

/** From each composite to the pair that makes it. */
export function compositions(unicode: Unicode): Mapping {
  const composites = [...unicode.compositions.values()];
  return Object.fromEntries(composites.map((scalar) => [scalar, unicode.data.decomposition[scalar]]));
}

/** For each entry: its length, its key and its values, each scalar as a step from the last one in that place. */
export function packMapping(mapping: Mapping): number[] {
  const previous: number[] = [];
  return Object.entries(mapping).flatMap(([key, values]) => [
    values.length + 1,
    ...[Number(key), ...values].map((scalar, place) => {
      const step = scalar - (previous[place] ?? 0);
      previous[place] = scalar;
      return step;
    }),
  ]);
}

function traitsOf(scalar: number, unicode: Unicode): number {
  const splitClass = splitClassOf(scalar, unicode);
  const decomposes = scalar in unicode.data.decomposition || splitClass === 'LV' || splitClass === 'LVT';
  const isSurrogate = scalar >= 0xd800 && scalar <= 0xdfff;
  const isPlain =
    SOLITARY.includes(splitClass) && !isSurrogate && (!decomposes || isComposed(scalar, unicode));
  return (
    SPLIT_CLASSES.indexOf(splitClass) |
    (decomposes ? TRAIT_LAYOUT.decomposes : 0) |
    (isPlain ? 0 : TRAIT_LAYOUT.notPlain) |
    (isEmojiPart(scalar, unicode) ? TRAIT_LAYOUT.emojiPart : 0) |
    (unicode.combiningClass(scalar) << TRAIT_LAYOUT.combiningShift)
  );
}

function isComposed(scalar: number, unicode: Unicode): boolean {
  return compose(decompose([scalar], unicode), unicode)[0] === scalar;
}
