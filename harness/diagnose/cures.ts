import type { Unit } from '../../ts-ref/reference/contract.ts';
import { LANGUAGES, type LanguageKey } from '../targets/languages.ts';

/** What to change, by language. */
export type Cures = Partial<Record<LanguageKey, string>>;

/** How to get a text's characters. */
export const SPLITTING: Record<Unit, Cures> = {
  grapheme: {
    swift: 'Compare Array(a) with Array(b), whose elements are whole characters.',
    ts: 'Split with Array.from(new Intl.Segmenter().segment(text.toWellFormed()), (s) => s.segment.normalize()).',
  },
  scalar: {
    swift: 'Compare Array(a.unicodeScalars) with Array(b.unicodeScalars).',
    ts: 'Split with Array.from(text), and do not normalize.',
  },
  utf16: {
    swift: 'Compare Array(a.utf16) with Array(b.utf16).',
    ts: 'Compare text.charCodeAt(i), and do not normalize.',
  },
};

export const EQUIVALENCE: Cures = {
  swift: 'Compare the Characters themselves with ==, not their scalars.',
  ts: 'Call normalize() on each character before comparing them.',
};

export const WELL_FORMING: Cures = {
  ts: 'Call toWellFormed() on each text before splitting it.',
  command: 'Replace each lone surrogate with U+FFFD before splitting.',
};

export function anywhere(cure: string): Cures {
  return Object.fromEntries(Object.keys(LANGUAGES).map((key) => [key, cure]));
}
