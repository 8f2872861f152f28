import { CASE_FOLDING, WIDTH_FOLDING } from '../generated/preprocessing.ts';
import { compose } from '../unicode/compose.ts';
import { decompose } from '../unicode/decompose.ts';
import { isSyllable } from '../unicode/hangul.ts';
import { scalarsOf, textOf } from '../unicode/scalars.ts';
import { decomposes, isPlain, traitsOf } from '../unicode/traits.ts';
import { withoutAccents } from './accents.ts';
import { Folding } from './folding.ts';
import type { Steps } from './settings.ts';

interface Foldings {
  width: Folding;
  letterCase: Folding;
}

/** A shorter run of settled units costs more to skip than to fold. */
const WORTH_SKIPPING = 8;

let unpacked: Foldings | undefined;

/** Runs the steps that are on, and gives the text in Normalization Form C. */
export function fold(text: string, steps: Steps): string {
  unpacked ??= { width: new Folding(WIDTH_FOLDING), letterCase: new Folding(CASE_FOLDING) };
  const foldings = unpacked;
  let result = '';
  let done = 0;
  for (let index = 0; index < text.length; index++) {
    if (isSettled(text.charCodeAt(index), foldings)) continue;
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
    if (!isSettled(text.charCodeAt(index), foldings)) end = index + 1;
  }
  return end;
}

/** Whether no step changes the unit, and nothing before it can affect it or what follows it. */
function isSettled(unit: number, { width, letterCase }: Foldings): boolean {
  if (!isPlain(unit) || width.changes(unit) || letterCase.changes(unit)) return false;
  return !decomposes(traitsOf(unit)) || isSyllable(unit);
}

function foldStretch(text: string, steps: Steps, { width, letterCase }: Foldings): string {
  let scalars = scalarsOf(text);
  if (steps.foldWidth) scalars = width.apply(scalars);
  // Folding case before this would tell equivalent orders of marks apart.
  scalars = decompose(scalars);
  const folded = steps.foldCase ? letterCase.apply(scalars) : scalars;
  if (folded !== scalars) scalars = decompose(folded);
  if (steps.removeAccents) scalars = withoutAccents(scalars);
  return textOf(compose(scalars));
}
