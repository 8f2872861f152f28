/** All that splitting and comparing ask about a scalar, in one look-up. */
import { BREAK_STEPS, TRAIT_LAYOUT, TRAIT_RUNS } from '../generated/traits.ts';

const { splitClassMask, decomposes: decomposesBit, notPlain, emojiPart, combiningShift } = TRAIT_LAYOUT;
const breakSteps = Uint16Array.from(BREAK_STEPS);
const table = unpackRuns(TRAIT_RUNS);

export function traitsOf(scalar: number): number {
  return table[scalar];
}

/** Plain scalars that stand side by side are one character each, and equivalent only if equal. No surrogate is. */
export function isPlain(scalar: number): boolean {
  return (table[scalar] & notPlain) === 0;
}

export function decomposes(traits: number): boolean {
  return (traits & decomposesBit) !== 0;
}

/** A pictograph, half of a flag, a skin tone, a keycap or a tag. */
export function isEmojiPart(traits: number): boolean {
  return (traits & emojiPart) !== 0;
}

export function combiningClass(traits: number): number {
  return traits >> combiningShift;
}

/** Runs the grapheme cluster rules over one more scalar. A text starts at step 0. */
export function nextStep(step: number, traits: number): number {
  return breakSteps[(step & ~splitClassMask) | (traits & splitClassMask)];
}

/** 1 if the scalar that led to this step belongs to the character before it, or else 0. */
export function joined(step: number): number {
  return step & 1;
}

/** Most of the table is never written, and so takes no real memory. */
function unpackRuns(runs: readonly number[]): Uint16Array {
  const traits = new Uint16Array(0x110000);
  for (let index = 0, start = 0; index < runs.length; index += 2) {
    const end = start + runs[index];
    if (runs[index + 1] !== 0) traits.fill(runs[index + 1], start, end);
    start = end;
  }
  return traits;
}
