/**
 * Myers's bit-parallel distance, in Hyyrö's form, from a pattern of 1 to 32 characters whose masks are set.
 *
 * Neighbouring cells of the edit matrix differ by at most 1. So a column is two words: the rows where it
 * `rises` going down, and those where it `falls`. Likewise a row `gains` or `loses` from one column to the next.
 */
export function oneWordDistance(
  masks: Int32Array,
  rows: number,
  text: Int32Array,
  start: number,
  columns: number,
): number {
  let rises = -1;
  let falls = 0;
  let distance = rows;
  for (let index = start; index < start + columns; index++) {
    const matches = masks[text[index]];
    const level = (((matches & rises) + rises) ^ rises) | matches | falls;
    const gains = falls | ~(level | rises);
    const loses = rises & level;
    distance += ((gains >>> (rows - 1)) & 1) - ((loses >>> (rows - 1)) & 1);
    const gainsAbove = (gains << 1) | 1;
    rises = (loses << 1) | ~(level | gainsAbove);
    falls = level & gainsAbove;
  }
  return distance;
}
