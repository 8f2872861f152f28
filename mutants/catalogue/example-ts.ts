/** Ways to edit examples/edit-distance.ts. */
import type { Edit, Variant } from '../mutant.ts';
import { before, editing } from './editing.ts';

export const editingVariant = (variant?: Variant) => editing('examples/edit-distance.ts', variant);
export const { mutant, longMutant } = editingVariant();

export const declare = before('export class DistanceError');
export const afterChecks = before('  return table(left, right);');
export const beforeSplit = before('  if (/^[ -~]*$/');
export const afterRow = before('    previous = current;');

export const RESULT = 'return table(left, right);';
export const CELL = 'Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)';
const SEGMENTS = 'Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment.normalize())';

/** `expression` makes an array from `text`, when that is not plain ASCII. */
export const splitBy = (expression: string): Edit => [SEGMENTS, expression];
