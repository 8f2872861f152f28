/** Unicode's data as lists of small numbers, which compress well. ts-ref/library/unicode unpacks them. */
import type { Unicode } from '../../../ts-ref/reference/unicode.ts';
import { BREAK_STATES, SPLIT_CLASSES, type SplitClass, splitClassOf, transition } from './break-machine.ts';
import { isComposed, type Mapping, TRAIT_LAYOUT, traitsOf } from './traits.ts';

/** No two scalars of these classes join, and the state after one does not depend on what came before. */
const SOLITARY: SplitClass[] = ['Other', 'LF', 'Control', 'LV', 'LVT', 'Pictographic', 'Consonant'];

/** Pairs of a number of consecutive scalars and the traits that they share. */
export function traitRuns(unicode: Unicode): number[] {
  const runs: number[] = [];
  for (let scalar = 0; scalar <= 0x10ffff; scalar++) {
    const traits = traitsOf(scalar, unicode, isNotPlain(scalar, unicode));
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

/** Whether the library's fast path cannot take it. */
function isNotPlain(scalar: number, unicode: Unicode): boolean {
  const isSurrogate = scalar >= 0xd800 && scalar <= 0xdfff;
  if (isSurrogate || !SOLITARY.includes(splitClassOf(scalar, unicode))) return true;
  return scalar in unicode.data.decomposition && !isComposed(scalar, unicode);
}
