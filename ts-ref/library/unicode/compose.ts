import { COMPOSITIONS } from '../generated/preprocessing.ts';
import { classOf } from './decompose.ts';
import { isVowelOrTail, joinSyllable } from './hangul.ts';
import { unpackMapping } from './mapping.ts';
import { isPlain } from './traits.ts';

/** By the second scalar of the pair, then the first. */
let composites: Map<number, Map<number, number>> | undefined;

/** Normalization Form C, of scalars that are in Form D. */
export function compose(decomposed: readonly number[]): number[] {
  const result: number[] = [];
  let starter = -1;
  for (const scalar of decomposed) {
    const last = result.length - 1;
    const isBlocked = starter < 0 || (starter < last && classOf(result[last]) >= classOf(scalar));
    const composite = isBlocked ? undefined : compositeOf(result[starter], scalar);
    if (composite !== undefined) {
      result[starter] = composite;
    } else {
      if (classOf(scalar) === 0) starter = result.length;
      result.push(scalar);
    }
  }
  return result;
}

function compositeOf(first: number, second: number): number | undefined {
  if (isPlain(second)) return undefined;
  if (isVowelOrTail(second)) return joinSyllable(first, second);
  composites ??= unpackComposites();
  return composites.get(second)?.get(first);
}

function unpackComposites() {
  const bySecond = new Map<number, Map<number, number>>();
  for (const [composite, [first, second]] of unpackMapping(COMPOSITIONS)) {
    bySecond.set(second, (bySecond.get(second) ?? new Map()).set(first, composite));
  }
  return bySecond;
}
