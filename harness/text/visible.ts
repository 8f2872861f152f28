import { escapeScalar } from './hex.ts';

// Controls, bidi marks, lone surrogates and other things that move, hide or break what is around them.
const UNSEEN = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
const PILE_OF_MARKS = /(\p{M}{4})\p{M}+/gu;

/** Makes any text one line that shows as itself, and that XML 1.0 can hold. */
export function visible(text: string): string {
  return text
    .replace(UNSEEN, (scalar) => (scalar === ' ' ? scalar : escapeScalar(scalar)))
    .replace(PILE_OF_MARKS, '$1…');
}

/** The same for text of several lines, such as a compiler's. */
export function visibleLines(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => visible(line.replaceAll('\t', '  ')));
}
