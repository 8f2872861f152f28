import { type AccentRule, areCounts, type Contract, type Refusal } from './contract.ts';
import { compose, decompose } from './normalization.ts';
import { type Ranges, scalarsOf, textOf, type Unicode } from './unicode.ts';
import { withReplacements } from './variants.ts';

export interface Steps {
  foldWidth: boolean;
  foldCase: boolean;
  removeAccents: boolean;
  foldVariants: boolean;
}

export const ALL_STEPS: Steps = { foldWidth: true, foldCase: true, removeAccents: true, foldVariants: true };

export function preprocess(original: string, steps: Steps, contract: Contract): { text: string } | Refusal {
  const { unicode, limits } = contract;
  if (!areCounts(limits.bytes, limits.characters, limits.cells)) return 'badOption';
  if (isTooLong(original, contract)) return 'inputLimit';
  let scalars = scalarsOf(original);
  if (steps.foldWidth) scalars = fold(scalars, unicode.data.widthFolding);
  // Folding case before this would tell equivalent orders of marks apart.
  scalars = decompose(scalars, unicode);
  if (steps.foldCase) scalars = decompose(fold(scalars, unicode.data.caseFolding), unicode);
  // Before accents, since a mark may come to stand on another base.
  if (steps.foldVariants) scalars = decompose(withReplacements(scalars, contract), unicode);
  if (steps.removeAccents) scalars = withoutAccents(scalars, contract);
  const text = textOf(compose(scalars, unicode));
  return isTooLong(text, contract) ? 'inputLimit' : { text };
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

function isTooLong(text: string, { limits, split }: Contract): boolean {
  return Buffer.byteLength(text) > limits.bytes || split(text).length > limits.characters;
}

function fold(scalars: number[], folding: Record<number, number[]>): number[] {
  return scalars.flatMap((scalar) => folding[scalar] ?? scalar);
}

function withoutAccents(scalars: number[], { preprocessing: { accents }, unicode }: Contract): number[] {
  let base: number | undefined;
  return scalars.filter((scalar) => {
    if (unicode.combiningClass(scalar) === 0) base = scalar;
    return base === undefined || !isAccent(base, scalar, accents, unicode);
  });
}
