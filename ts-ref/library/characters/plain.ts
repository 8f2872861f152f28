import { levenshtein } from '../kernels/levenshtein.ts';
import { characterBuffer, maskTable } from '../kernels/scratch.ts';
import { isPlain, traitsOf } from '../unicode/traits.ts';

/**
 * The distance when the texts differ only in plain units, as most do, or else -1.
 *
 * What they share at either end may hold anything: if the units on both sides of each cut are plain,
 * the cuts are boundaries in both texts, and the shared parts split alike.
 */
export function plainDistance(a: string, b: string, max: number): number {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  let m = a.length - start;
  let n = b.length - start;
  while (m > 0 && n > 0 && a.charCodeAt(start + m - 1) === b.charCodeAt(start + n - 1)) {
    m--;
    n--;
  }
  if (start > 0 && !isPlain(traitsOf(a.charCodeAt(start - 1)))) return -1;
  if (start + m < a.length && !isPlain(traitsOf(a.charCodeAt(start + m)))) return -1;

  const characters = characterBuffer(m + n);
  if (!copyPlain(a, start, m, characters, 0) || !copyPlain(b, start, n, characters, m)) return -1;
  return levenshtein(characters, m, n, max, maskTable(0x10000));
}

function copyPlain(text: string, start: number, count: number, into: Int32Array, offset: number): boolean {
  for (let index = 0; index < count; index++) {
    const unit = text.charCodeAt(start + index);
    if (!isPlain(traitsOf(unit))) return false;
    into[offset + index] = unit;
  }
  return true;
}
