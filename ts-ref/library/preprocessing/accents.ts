import { ACCENTS } from '../generated/contract.ts';
import { classOf } from '../unicode/decompose.ts';

/** Drops each mark that the contract calls an accent on the nearest starter before it. */
export function withoutAccents(decomposed: readonly number[]): number[] {
  const result: number[] = [];
  let base = -1;
  for (const scalar of decomposed) {
    if (classOf(scalar) === 0) base = scalar;
    else if (isAccent(base, scalar)) continue;
    result.push(scalar);
  }
  return result;
}

function isAccent(base: number, mark: number): boolean {
  return ACCENTS.some(({ bases, marks }) => has(marks, mark) && has(bases, base));
}

function has(ranges: number[][], scalar: number): boolean {
  return ranges.some((range) => range[0] <= scalar && scalar <= range[1]);
}
