import type { Unit } from '../../ts-ref/reference/contract.ts';

/** What to change, by language. */
export type Cures = Record<string, string>;

/** How to get a text's characters. */
export const SPLITTING: Record<Unit, Cures> = {
  grapheme: {
    Swift: 'Compare Array(a) with Array(b), whose elements are whole characters.',
    TypeScript:
      'Split with Array.from(new Intl.Segmenter().segment(text.toWellFormed()), (s) => s.segment.normalize()).',
  },
  scalar: {
    Swift: 'Compare Array(a.unicodeScalars) with Array(b.unicodeScalars).',
    TypeScript: 'Split with Array.from(text), and do not normalize.',
  },
  utf16: {
    Swift: 'Compare Array(a.utf16) with Array(b.utf16).',
    TypeScript: 'Compare text.charCodeAt(i), and do not normalize.',
  },
};

export const EQUIVALENCE: Cures = {
  Swift: 'Compare the Characters themselves with ==, not their scalars.',
  TypeScript: 'Call normalize() on each character before comparing them.',
};

export const WELL_FORMING: Cures = {
  TypeScript: 'Call toWellFormed() on each text before splitting it.',
  Command: 'Replace each lone surrogate with U+FFFD before splitting.',
};

export function anywhere(cure: string): Cures {
  return { Swift: cure, TypeScript: cure, Command: cure };
}
