import { manyWordDistance } from './many-words.ts';
import { clearMasks, setMasks } from './masks.ts';
import { oneWordDistance } from './one-word.ts';

/**
 * The distance from the first `m` of `characters` to the next `n`, or any number over `max` if the distance is.
 * The cheapest exits come first.
 */
export function levenshtein(
  characters: Int32Array,
  m: number,
  n: number,
  max: number,
  masks: Int32Array,
): number {
  if (Math.abs(m - n) > max) return Math.abs(m - n);

  // What the two share at either end costs nothing.
  let shared = 0;
  let shorter = Math.min(m, n);
  while (shared < shorter && characters[shared] === characters[m + shared]) shared++;
  shorter -= shared;
  let longer = Math.max(m, n) - shared;
  const shortStart = m < n ? shared : m + shared;
  const longStart = m < n ? m + shared : shared;
  while (shorter > 0 && characters[shortStart + shorter - 1] === characters[longStart + longer - 1]) {
    shorter--;
    longer--;
  }
  if (shorter === 0 || longer === 1) return longer;

  if (shorter > 32)
    return manyWordDistance(masks, characters, shortStart, shorter, characters, longStart, longer, max);
  setMasks(masks, characters, shortStart, shorter);
  const distance = oneWordDistance(masks, shorter, characters, longStart, longer);
  clearMasks(masks, characters, shortStart, shorter);
  return distance;
}
