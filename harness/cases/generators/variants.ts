import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { textOf } from '../../../ts-ref/reference/unicode.ts';
import type { Source } from '../suite.ts';
import { textsOver } from './enumerate.ts';
import { NO_STEPS, STEP_CHOICES } from './foldable.ts';
import { sample } from './sample.ts';
import { textFrom } from './texts.ts';

const ONLY_VARIANTS = { ...NO_STEPS, foldVariants: true };
const BUT_VARIANTS = { ...STEP_CHOICES[0], foldVariants: false };

/** The parts of emoji, and what the shipped contract removes from between them. */
const EMOJI_PARTS = [...'\u{1F469}\u200D\uFE0F\u{1F3FD}\u{1F1E9}\u00AD\u20E3\u{E0067}a'];

/** Each scalar of the contract's table: with the step alone and without it, between marks, and in a run that may grow. */
export function* replaced({ preprocessing: { replacements } }: Contract) {
  for (const scalar of Object.keys(replacements).map(Number)) {
    const text = textOf([scalar]);
    yield { text: textOf([scalar - 1, scalar, scalar + 1].filter(isScalar)), steps: ONLY_VARIANTS };
    yield { text, steps: BUT_VARIANTS };
    // Once it is gone, the marks change places, compose, or become accents of the letter.
    yield { text: `e\u0302${text}\u0323`, steps: scalar % 2 === 0 ? ONLY_VARIANTS : undefined };
    if (replacements[scalar].length > 1) yield { text: text.repeat(12) };
  }
}

/** Taking a scalar out must neither join two emoji nor split one. */
export function* amongEmoji({ seed, runs }: Source) {
  for (const text of textsOver(EMOJI_PARTS, 4)) yield { text };
  for (const text of sample(
    textFrom([...EMOJI_PARTS, ...'\u{1F469}\u200D\u200C\u0600\u064E#'], 9),
    seed,
    runs,
  ))
    yield { text };
}

const isScalar = (value: number) => value >= 0 && value <= 0x10ffff;
