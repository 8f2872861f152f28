import { hex } from '../../text/hex.ts';
import { findRepeats } from '../../text/repeats.ts';
import { visible } from '../../text/visible.ts';
import { abridge, number } from '../../text/words.ts';

/** Characters as they look: `kitten`, `a × 257`. */
export function glyphs(characters: string[]): string {
  if (characters.length === 0) return '(empty)';
  return showRepeats(characters, { show: glyph, within: '', between: ' ', most: 24 });
}

/** Characters as numbers, with a bar between one and the next: `U+0065 U+0301 | U+0078`. */
export function codePoints(characters: string[]): string {
  return showRepeats(characters, { show: scalars, within: ' | ', between: ' | ', most: 10 });
}

function glyph(character: string): string {
  if (character === ' ') return '␣';
  if (EMOJI.test(character) && character.length <= LONGEST_EMOJI) return character;
  const shown = visible(character.slice(0, LONGEST_EMOJI).replace(/(?<=.)\p{Surrogate}$/u, ''));
  const isCut = character.length > LONGEST_EMOJI && !shown.endsWith('…');
  return `${/^\p{M}/u.test(shown) ? '◌' : ''}${shown}${isCut ? '…' : ''}`;
}

// Joiners and selectors are safe to print where they hold an emoji together.
const EMOJI = /^\p{ExtPict}(?:\uFE0F|\p{EMod})?(?:\u200D\p{ExtPict}(?:\uFE0F|\p{EMod})?)*(?<!\p{Cn}.*)$/u;
const LONGEST_EMOJI = 16;

function scalars(character: string): string {
  const show = (scalar: string) => `U+${hex(scalar, 4)}`;
  return showRepeats([...character], { show, within: ' ', between: ' ', most: 10 });
}

interface Style {
  show(item: string): string;
  /** What separates items, and what separates a repeat from its neighbours. */
  within: string;
  between: string;
  /** The most items that are shown of a stretch. */
  most: number;
}

function showRepeats(items: string[], { show, within, between, most }: Style): string {
  const gap = (count: number) => `…${number(count)} more…`;
  const stretches = findRepeats(items).map(({ unit, times }) => {
    const parts = abridge(unit.map(show), most, ({ length }) => gap(length));
    const text = parts.join(within);
    const isCompound = parts.length > 1 || text.includes(' ');
    const repeated = `${isCompound ? `(${text})` : text} × ${number(times)}`;
    return { text: times === 1 ? text : repeated, size: unit.length * times };
  });
  const omit = (omitted: typeof stretches) => {
    const size = omitted.reduce((sum, stretch) => sum + stretch.size, 0);
    return { text: gap(size), size };
  };
  return abridge(stretches, 5, omit)
    .map(({ text }) => text)
    .join(between);
}
