import { stripeKernel } from './stripes.ts';

/** Takes the cheapest way to the distance between the two texts in `characters`. */
export function editDistanceKernel(characters: Int32Array, masks: Int32Array) {
  const stripes = stripeKernel(characters, masks);

  return (m: number, n: number, max: number, swaps: boolean): number => {
    let shorter = Math.min(m, n) | 0;
    let longer = m + n - shorter;
    if (longer - shorter > max) return longer - shorter;

    // What the two share at either end costs nothing, and no swap with it does better.
    let shortStart = m < n ? 0 : m;
    let longStart = m - shortStart;
    while (shorter > 0 && characters[shortStart] === characters[longStart]) {
      shortStart++;
      longStart++;
      shorter--;
      longer--;
    }
    while (shorter > 0 && characters[shortStart + shorter - 1] === characters[longStart + longer - 1]) {
      shorter--;
      longer--;
    }

    if (shorter === 0 || longer === 1) return longer;
    return stripes(shortStart, shorter, longStart, longer, max, swaps);
  };
}
