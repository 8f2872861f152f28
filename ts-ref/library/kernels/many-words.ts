import { netRise } from './bits.ts';

const STRIPE = 64;
const GAIN = 1;

/**
 * The method of one-word.ts for a pattern of any length, in stripes of two words. Only one stripe's masks are
 * set at a time, so memory is linear however many different characters there are.
 *
 * The pattern is no longer than the text, and at most `max` shorter. The kernel returns the distance, or any
 * number over `max` if the distance is.
 */
export function manyWordKernel(characters: Int32Array, masks: Int32Array) {
  // For each column, whether the last row of the stripe above gains (bit 0) or loses (bit 1) there.
  const carries = new Uint8Array(characters.length);

  /** Returns how much the stripe's last column rises. */
  function sweep(height: number, from: number, to: number): number {
    let upperRises = -1;
    let upperFalls = 0;
    let lowerRises = -1;
    let lowerFalls = 0;
    for (let column = from; column < to; column++) {
      const mask = characters[column] << 1;
      const carry = carries[column];

      let matches = masks[mask] | (carry >> 1);
      let level = (((matches & upperRises) + upperRises) ^ upperRises) | matches | upperFalls;
      const upperGains = upperFalls | ~(level | upperRises);
      const upperLoses = upperRises & level;
      let gains = (upperGains << 1) | (carry & 1);
      upperRises = (upperLoses << 1) | (carry >> 1) | ~(level | gains);
      upperFalls = level & gains;

      matches = masks[mask | 1] | (upperLoses >>> 31);
      level = (((matches & lowerRises) + lowerRises) ^ lowerRises) | matches | lowerFalls;
      const lowerGains = lowerFalls | ~(level | lowerRises);
      const lowerLoses = lowerRises & level;
      gains = (lowerGains << 1) | (upperGains >>> 31);
      lowerRises = (lowerLoses << 1) | (upperLoses >>> 31) | ~(level | gains);
      lowerFalls = level & gains;

      carries[column] = (lowerGains >>> 31) | ((lowerLoses >>> 31) << 1);
    }
    const upper = netRise(upperRises, upperFalls, Math.min(32, height));
    return height > 32 ? upper + netRise(lowerRises, lowerFalls, height - 32) : upper;
  }

  return (pattern: number, rows: number, text: number, columns: number, max: number): number => {
    // Ukkonen's band: a path that strays further than this from the diagonals of the corners costs too much.
    const slack = (Math.min(max, columns) - (columns - rows)) >> 1;
    carries.fill(GAIN, text, text + columns);
    // Follow the band's right edge, where each step right gains 1.
    let risen = 0;
    for (let top = 0; top < rows; top += STRIPE) {
      const height = Math.min(STRIPE, rows - top);
      const first = pattern + top;
      for (let row = 0; row < height; row++) masks[(characters[first + row] << 1) | (row >> 5)] |= 1 << row;
      const from = Math.max(0, top - slack);
      const to = Math.min(columns, top + height + (columns - rows) + slack);
      risen += sweep(height, text + from, text + to);
      for (let row = 0; row < height; row++) masks[(characters[first + row] << 1) | (row >> 5)] = 0;
      // The band is at most `max` wide, so no cell in this row of it is within `max`.
      if (to + risen - max > max) return max + 1;
    }
    return columns + risen;
  };
}
