import { compose } from '../unicode/compose.ts';
import { decompose } from '../unicode/decompose.ts';
import { scalarsOf, textOf } from '../unicode/scalars.ts';
import { withoutAccents } from './accents.ts';
import { Foldings } from './foldings.ts';
import type { Steps } from './settings.ts';
import { withReplacements } from './variants.ts';

/** A shorter run of settled units costs more to skip than to fold. */
const WORTH_SKIPPING = 8;

let unpacked: Foldings | undefined;

/** Runs the steps that are on, and gives the text in Normalization Form C. */
export function fold(text: string, steps: Steps): string {
  unpacked ??= new Foldings();
  const foldings = unpacked;
  // On ASCII, every runtime and locale lowers case alike.
  if (!foldings.beyondAscii.test(text)) return steps.foldCase ? text.toLowerCase() : text;
  let result = '';
  let done = 0;
  for (let index = 0; index < text.length; index++) {
    if (foldings.isSettled(text.charCodeAt(index))) continue;
    // The unit before may be the base of a mark.
    const start = Math.max(0, index - 1);
    index = stretchEnd(text, index, foldings);
    result += text.slice(done, start) + foldStretch(text.slice(start, index), steps, foldings);
    done = index;
  }
  return done === 0 ? text : result + text.slice(done);
}

/** Just after the last unit that is not settled, before a run that is worth skipping. */
function stretchEnd(text: string, start: number, foldings: Foldings): number {
  let end = start + 1;
  for (let index = end; index < text.length && index - end < WORTH_SKIPPING; index++) {
    if (!foldings.isSettled(text.charCodeAt(index))) end = index + 1;
  }
  return end;
}

function foldStretch(text: string, steps: Steps, { width, letterCase, variants }: Foldings): string {
  let scalars = scalarsOf(text);
  if (steps.foldWidth) scalars = width.apply(scalars);
  // Folding case before this would tell equivalent orders of marks apart.
  scalars = decompose(scalars);
  const folded = steps.foldCase ? letterCase.apply(scalars) : scalars;
  if (folded !== scalars) scalars = decompose(folded);
  // Before accents, since a mark may come to stand on another base.
  const replaced = steps.foldVariants ? withReplacements(scalars, variants) : scalars;
  if (replaced !== scalars) scalars = decompose(replaced);
  if (steps.removeAccents) scalars = withoutAccents(scalars);
  return textOf(compose(scalars));
}
