import { CASE_FOLDING, WIDTH_FOLDING } from '../generated/preprocessing.ts';
import { compose } from '../unicode/compose.ts';
import { decompose } from '../unicode/decompose.ts';
import { isSyllable } from '../unicode/hangul.ts';
import { scalarsOf, textOf } from '../unicode/scalars.ts';
import { decomposes, isPlain, traitsOf } from '../unicode/traits.ts';
import { withoutAccents } from './accents.ts';
import { Folding } from './folding.ts';
import type { Steps } from './settings.ts';

let foldings: { width: Folding; letterCase: Folding } | undefined;

/** Runs the steps that are on, and gives the text in Normalization Form C. */
export function fold(text: string, steps: Steps): string {
  foldings ??= { width: new Folding(WIDTH_FOLDING), letterCase: new Folding(CASE_FOLDING) };
  const { width, letterCase } = foldings;
  if (isSettled(text, width, letterCase)) return text;

  let scalars = scalarsOf(text);
  if (steps.foldWidth) scalars = width.apply(scalars);
  // Folding case before this would tell equivalent orders of marks apart.
  scalars = decompose(scalars);
  const folded = steps.foldCase ? letterCase.apply(scalars) : scalars;
  if (folded !== scalars) scalars = decompose(folded);
  if (steps.removeAccents) scalars = withoutAccents(scalars);
  return textOf(compose(scalars));
}

/** Whether no step could change the text, which is so of most words in a dictionary. */
function isSettled(text: string, width: Folding, letterCase: Folding): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const traits = traitsOf(unit);
    if (!isPlain(traits) || (decomposes(traits) && !isSyllable(unit))) return false;
    if (width.changes(unit) || letterCase.changes(unit)) return false;
  }
  return true;
}
