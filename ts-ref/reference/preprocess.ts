import { clusters } from './clusters.ts';
import { type AccentRule, areCounts, type Limits, type Refusal } from './contract.ts';
import { compose, decompose } from './normalization.ts';
import { type Ranges, scalarsOf, textOf, type Unicode } from './unicode.ts';

export interface Steps {
  foldWidth: boolean;
  foldCase: boolean;
  removeAccents: boolean;
}

export const ALL_STEPS: Steps = { foldWidth: true, foldCase: true, removeAccents: true };

export interface Preprocessing {
  unicode: Unicode;
  accents: AccentRule[];
  steps: Steps;
  limits: Limits;
}

export function preprocess(original: string, settings: Preprocessing): { text: string } | Refusal {
  const { unicode, steps, limits } = settings;
  if (!areCounts(limits.bytes, limits.characters, limits.cells)) return 'badOption';
  if (isTooLong(original, settings)) return 'inputLimit';
  let scalars = scalarsOf(original);
  if (steps.foldWidth) scalars = fold(scalars, unicode.data.widthFolding);
  // Folding case before this would tell equivalent orders of marks apart.
  scalars = decompose(scalars, unicode);
  if (steps.foldCase) scalars = decompose(fold(scalars, unicode.data.caseFolding), unicode);
  if (steps.removeAccents) scalars = withoutAccents(scalars, settings);
  const text = textOf(compose(scalars, unicode));
  return isTooLong(text, settings) ? 'inputLimit' : { text };
}

/** Whether `mark` is an accent when the nearest starter before it is `base`. */
export function isAccent(base: number, mark: number, accents: AccentRule[], unicode: Unicode): boolean {
  if (unicode.combiningClass(mark) === 0) return false;
  return accents.some(
    ({ scripts, bases, except, marks }) =>
      (scripts.includes(unicode.script(base)) || has(bases, base)) && !has(except, base) && has(marks, mark),
  );
}

function has(ranges: Ranges, scalar: number): boolean {
  return ranges.some(([first, last]) => first <= scalar && scalar <= last);
}

function isTooLong(text: string, { limits, unicode }: Preprocessing): boolean {
  return (
    Buffer.byteLength(text) > limits.bytes || clusters(scalarsOf(text), unicode).length > limits.characters
  );
}

function fold(scalars: number[], folding: Record<number, number[]>): number[] {
  return scalars.flatMap((scalar) => folding[scalar] ?? scalar);
}

function withoutAccents(scalars: number[], { accents, unicode }: Preprocessing): number[] {
  let base: number | undefined;
  return scalars.filter((scalar) => {
    if (unicode.combiningClass(scalar) === 0) base = scalar;
    return base === undefined || !isAccent(base, scalar, accents, unicode);
  });
}
