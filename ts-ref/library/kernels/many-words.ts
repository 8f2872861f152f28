import { clearMasks, setMasks } from './masks.ts';
import { carryBuffer } from './scratch.ts';

const GAIN = 1;

/**
 * The method of `oneWordDistance` for a pattern of any length, in stripes of 32 rows. One stripe's masks are
 * set at a time, so memory is linear however many different characters there are.
 *
 * Returns the distance, or any number over `max` if the distance is. The lengths differ by at most `max`.
 */
export function manyWordDistance(
  masks: Int32Array,
  pattern: Int32Array,
  patternStart: number,
  rows: number,
  text: Int32Array,
  start: number,
  columns: number,
  max: number,
): number {
  // Ukkonen's band: a path that strays further from the diagonals of the two corners costs too much.
  const slack = (Math.min(max, Math.max(rows, columns)) - Math.abs(columns - rows)) >> 1;
  const left = slack + Math.max(0, rows - columns);
  const right = slack + Math.max(0, columns - rows);

  // For each column, whether the lowest row so far gains (bit 0) or loses (bit 1) there.
  const carries = carryBuffer(columns).fill(GAIN, 0, columns);
  for (let top = 0; top < rows; top += 32) {
    const height = Math.min(32, rows - top);
    setMasks(masks, pattern, patternStart + top, height);
    sweep(
      masks,
      height,
      text,
      start,
      carries,
      Math.max(0, top - left),
      Math.min(columns, top + height + right),
    );
    clearMasks(masks, pattern, patternStart + top, height);
  }

  let distance = rows;
  for (let column = 0; column < columns; column++) distance += (carries[column] & 1) - (carries[column] >> 1);
  return distance;
}

function sweep(
  masks: Int32Array,
  height: number,
  text: Int32Array,
  start: number,
  carries: Int32Array,
  from: number,
  to: number,
): void {
  const bottom = height - 1;
  let rises = -1;
  let falls = 0;
  for (let column = from; column < to; column++) {
    const carry = carries[column];
    const matches = masks[text[start + column]] | (carry >> 1);
    const level = (((matches & rises) + rises) ^ rises) | matches | falls;
    const gains = falls | ~(level | rises);
    const loses = rises & level;
    carries[column] = ((gains >>> bottom) & 1) | (((loses >>> bottom) & 1) << 1);
    const gainsAbove = (gains << 1) | (carry & 1);
    rises = (loses << 1) | (carry >> 1) | ~(level | gainsAbove);
    falls = level & gainsAbove;
  }
}
