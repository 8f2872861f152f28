import { DECOMPOSITIONS } from '../generated/decompositions.ts';
import { isSyllable, splitSyllable } from './hangul.ts';
import { type Mapping, unpackMapping } from './mapping.ts';
import { scalarsOf, textOf } from './scalars.ts';
import { combiningClass, decomposes, traitsOf } from './traits.ts';

let decompositions: Mapping | undefined;

/** Normalization Form D. */
export function decompose(scalars: readonly number[]): number[] {
  const result: number[] = [];
  for (const scalar of scalars) {
    if (!decomposes(traitsOf(scalar))) result.push(scalar);
    else for (const part of partsOf(scalar)) result.push(part);
  }
  orderMarks(result);
  return result;
}

/** Two texts have the same one just when they are canonically equivalent. */
export function canonicalSpelling(text: string): string {
  return textOf(decompose(scalarsOf(text)));
}

/** The full decomposition of a scalar that has one. */
export function partsOf(scalar: number): readonly number[] {
  if (isSyllable(scalar)) return splitSyllable(scalar);
  decompositions ??= unpackMapping(DECOMPOSITIONS);
  return decompositions.get(scalar) as number[];
}

/** Sorts each run of marks as a whole: moving them one at a time is quadratic. */
function orderMarks(scalars: number[]): void {
  for (let start = 0, end = 0; start < scalars.length; start = ++end) {
    let isOrdered = true;
    for (; end < scalars.length && classOf(scalars[end]) > 0; end++) {
      if (end > start && classOf(scalars[end - 1]) > classOf(scalars[end])) isOrdered = false;
    }
    if (isOrdered) continue;
    const marks = scalars.slice(start, end).sort((x, y) => classOf(x) - classOf(y));
    for (let index = start; index < end; index++) scalars[index] = marks[index - start];
  }
}

export function classOf(scalar: number): number {
  return combiningClass(traitsOf(scalar));
}
