import { netRise } from './bits.ts';

/**
 * The method of plain-word.ts for numbered characters and a pattern of any length, in stripes of one word. Only
 * one stripe's masks are set at a time, so memory is linear however many different characters there are.
 *
 * The pattern is no longer than the text, and at most `max` shorter. The kernel returns the distance, or any
 * number over `max` if the distance is.
 */
export function stripeKernel(characters: Int32Array, masks: Int32Array) {
  // For each column, the words of the stripe above. Their top bits carry into this one.
  const holdsAbove = new Int32Array(characters.length);
  const losesAbove = new Int32Array(characters.length);
  const swapsAbove = new Int32Array(characters.length);

  /** Returns how much the stripe's last column rises. */
  function sweep(first: number, height: number, from: number, to: number, swaps: boolean): number {
    // Each `| 0` spares the loops a check of the type.
    const start = first | 0;
    const rows = height | 0;
    for (let row = 0; row < rows; row++) masks[characters[(start + row) | 0]] |= 1 << row;
    let rises = -1;
    let falls = 0;
    let level = 0;
    let lastMatches = 0;
    for (let column = from | 0, end = to | 0; column < end; column++) {
      const matches = masks[characters[column]];
      let free = matches | falls;
      if (swaps === true) {
        const halfSwaps = matches & ~level;
        free |= ((halfSwaps << 1) | (swapsAbove[column] >>> 31)) & lastMatches;
        swapsAbove[column] = halfSwaps;
        lastMatches = matches;
      }
      const lossAbove = losesAbove[column] >>> 31;
      const sum = ((matches & rises) + rises + lossAbove) | 0;
      level = (sum ^ rises) | free;
      const loses = rises & level;
      const holds = (sum | (rises | free)) ^ falls;
      const shiftedHolds = (holds << 1) | (holdsAbove[column] >>> 31);
      holdsAbove[column] = holds;
      losesAbove[column] = loses;
      rises = (loses << 1) | lossAbove | (shiftedHolds & ~free);
      falls = free & ~shiftedHolds;
    }
    for (let row = 0; row < rows; row++) masks[characters[(start + row) | 0]] = 0;
    return netRise(rises, falls, height);
  }

  return (
    pattern: number,
    rows: number,
    text: number,
    columns: number,
    max: number,
    swaps: boolean,
  ): number => {
    // Ukkonen's band: a path that strays further than this from the diagonals of the corners costs too much.
    // A swap at its edge looks one column further.
    const slack = ((Math.min(max, columns) - (columns - rows)) >> 1) + (swaps ? 1 : 0);
    for (let column = text | 0, end = (text + columns) | 0; column < end; column++) {
      holdsAbove[column] = losesAbove[column] = swapsAbove[column] = 0;
    }
    // Follow the band's right edge, where each step right gains 1.
    let risen = 0;
    for (let top = 0; top < rows; top += 32) {
      const height = Math.min(32, rows - top);
      const from = Math.max(0, top - slack);
      const to = Math.min(columns, top + height + (columns - rows) + slack);
      risen += sweep(pattern + top, height, text + from, text + to, swaps);
      // The last corner's diagonal, which never falls, is at most `slack` to the left.
      if (to + risen - slack > max) return max + 1;
    }
    return columns + risen;
  };
}
