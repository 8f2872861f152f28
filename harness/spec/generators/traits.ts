/** What both libraries' tables say of a scalar. */
import { compose, decompose } from '../../../ts-ref/reference/normalization.ts';
import type { Unicode } from '../../../ts-ref/reference/unicode.ts';
import { isEmojiPart } from '../../../ts-ref/reference/variants.ts';
import { SPLIT_CLASSES, splitClassOf } from './break-machine.ts';

export type Mapping = Record<number, number[]>;

export const keysOf = (mapping: Mapping) => Object.keys(mapping).map(Number);

/** Where each trait lies in a scalar's 16 bits. Most scalars have none, and so are 0. */
export const TRAIT_LAYOUT = {
  splitClassMask: 0x1f,
  decomposes: 0x20,
  notPlain: 0x40,
  emojiPart: 0x80,
  combiningShift: 8,
};

/** Each library has a fast path of its own, and so its own idea of which scalars are not plain. */
export function traitsOf(scalar: number, unicode: Unicode, isNotPlain: boolean): number {
  const splitClass = splitClassOf(scalar, unicode);
  const decomposes = scalar in unicode.data.decomposition || splitClass === 'LV' || splitClass === 'LVT';
  return (
    SPLIT_CLASSES.indexOf(splitClass) |
    (decomposes ? TRAIT_LAYOUT.decomposes : 0) |
    (isNotPlain ? TRAIT_LAYOUT.notPlain : 0) |
    (isEmojiPart(scalar, unicode) ? TRAIT_LAYOUT.emojiPart : 0) |
    (unicode.combiningClass(scalar) << TRAIT_LAYOUT.combiningShift)
  );
}

/** In full, so that one look-up is enough. */
export function decompositions(unicode: Unicode): Mapping {
  const scalars = keysOf(unicode.data.decomposition);
  return Object.fromEntries(scalars.map((scalar) => [scalar, decompose([scalar], unicode)]));
}

/** Whether Form C leaves it as it is. */
export function isComposed(scalar: number, unicode: Unicode): boolean {
  return compose(decompose([scalar], unicode), unicode)[0] === scalar;
}
