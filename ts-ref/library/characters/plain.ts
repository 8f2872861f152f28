import { sharedWorkspace } from '../kernels/workspace.ts';
import { isPlain, traitsOf } from '../unicode/traits.ts';

const { characters, levenshtein } = sharedWorkspace;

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

  if (m + n > characters.length) return -1;
  if (!copyPlain(a, start, m, 0) || !copyPlain(b, start, n, m)) return -1;
  return levenshtein(m, n, max);
}

function copyPlain(text: string, start: number, count: number, offset: number): boolean {
  for (let index = 0; index < count; index++) {
    const unit = text.charCodeAt(start + index);
    if (!isPlain(traitsOf(unit))) return false;
    characters[offset + index] = unit;
  }
  return true;
}
