import * as traitsModule from '../unicode/traits.ts';
import { netRise } from './bits.ts';

// Bound here for speed, as in short-distance.ts.
const { isPlain } = traitsModule;

export const NOT_PLAIN = -1;

/** The rows at which each UTF-16 unit occurs. All zeros between calls. */
const rowsOfUnit = new Int32Array(0x10000);
const unitOfRow = new Uint16Array(32);

/**
 * Myers's bit-parallel distance, with Hyyrö's swaps, from up to 32 units of a pattern (the rows of the edit
 * matrix) to no more units of a text (its columns). It reads the strings where they are, and gives up at a unit that is
 * not plain.
 *
 * Neighbouring cells differ by at most 1. So a column is two words: the rows where it `rises` going down, and
 * those where it `falls`. Going right, a row `holds` unless it gains, and may lose. A diagonal is `level` or not,
 * and is `free` where a match, a swap or a fall makes it level whatever happens above.
 */
export function plainWordDistance(
  pattern: string,
  text: string,
  start: number,
  rows: number,
  columns: number,
  swaps: boolean,
): number {
  if (rows === 0) return 0;
  let marked = 0;
  for (; marked < rows; marked++) {
    const unit = pattern.charCodeAt(start + marked);
    if (!isPlain(unit)) break;
    unitOfRow[marked] = unit;
    rowsOfUnit[unit] |= 1 << marked;
  }
  let rises = -1;
  let falls = 0;
  let level = 0;
  let lastMatches = 0;
  let column = marked < rows ? columns + 1 : 0;
  for (; column < columns; column++) {
    const unit = text.charCodeAt(start + column);
    if (!isPlain(unit)) break;
    const matches = rowsOfUnit[unit];
    let free = matches | falls;
    // V8 is slow to test a value of unknown type for truth.
    if (swaps === true) {
      free |= ((matches & ~level) << 1) & lastMatches;
      lastMatches = matches;
    }
    const sum = ((matches & rises) + rises) | 0;
    level = (sum ^ rises) | free;
    const shiftedHolds = ((sum | (rises | free)) ^ falls) << 1;
    rises = ((rises & level) << 1) | (shiftedHolds & ~free);
    falls = free & ~shiftedHolds;
  }
  for (let row = 0; row < marked; row++) rowsOfUnit[unitOfRow[row]] = 0;
  return column === columns ? columns + netRise(rises, falls, rows) : NOT_PLAIN;
}
