import type { Ranges, Unicode } from '../../../ts-ref/reference/unicode.ts';
import { splitClassOf } from '../../spec/generators/break-machine.ts';
import { CLASS_SAMPLES } from './alphabets.ts';

const LARGE_RANGE = 1000;
const RANGE_END = 4;
/** Odd, so that it falls at every offset of a table's pages. */
const STRIDE = 509;

/** Every scalar, but for large uniform ranges (ideographs, unassigned planes): their ends and a sample. */
export function tellingScalars(unicode: Unicode): number[] {
  const scalars = [];
  for (const [first, last] of uniformRanges(unicode)) {
    const isLarge = last - first >= LARGE_RANGE;
    for (let scalar = first; scalar <= last; scalar++) {
      const isAtEnd = scalar - first < RANGE_END || last - scalar < RANGE_END;
      if (!isLarge || isAtEnd || scalar % STRIDE === 0) scalars.push(scalar);
    }
  }
  return scalars;
}

/** It joins nothing, and has no other spelling. */
export function isPlain(scalar: number, unicode: Unicode): boolean {
  return splitClassOf(scalar, unicode) === 'Other' && !unicode.decompositions.has(scalar);
}

/** Cuts all scalars into ranges, within each of which every property is the same. */
export function uniformRanges({ data }: Unicode): Ranges {
  const properties = [data.breakClass, data.conjunctClass, data.script, data.combiningClass];
  const ranges = [...properties.flatMap((property) => Object.values(property).flat()), ...data.pictographic];
  const mapped = [data.decomposition, data.caseFolding, data.widthFolding].flatMap(Object.keys).map(Number);
  const edges = [
    ...ranges.flatMap(([first, last]) => [first, last + 1]),
    ...mapped.flatMap((scalar) => [scalar, scalar + 1]),
    ...[0, 0xd800, 0xe000, 0x10000, 0x110000],
  ];
  const starts = [...new Set(edges)].sort((x, y) => x - y);
  return starts
    .slice(0, -1)
    .flatMap((start, index) => (start === 0xd800 ? [] : [[start, starts[index + 1] - 1]]));
}

const {
  other,
  tail,
  vowel,
  consonant,
  linker,
  pictograph,
  joiner,
  lineFeed,
  carriageReturn,
  regionalIndicator,
} = CLASS_SAMPLES;

/** What goes before and after a scalar. No two classes give the same character counts in all of these. */
export const CONTEXTS: [before: string, after: string][] = [
  [other, other],
  [pictograph, joiner + pictograph],
  [consonant, consonant],
  [consonant + linker, consonant],
  [vowel, tail],
  [carriageReturn, vowel],
  [regionalIndicator, lineFeed],
];
