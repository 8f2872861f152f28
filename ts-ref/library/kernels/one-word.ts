import { netRise } from './bits.ts';

/**
 * Myers's bit-parallel distance, in Hyyrö's form, from a pattern of 1 to 32 characters (the rows of the edit
 * matrix) to a text (its columns). `masks` holds the rows at which each character occurs, and is left as zeros.
 *
 * Neighbouring cells differ by at most 1. So a column is two words: the rows where it `rises` going down, and
 * those where it `falls`. Likewise a row `gains` or `loses` going right, and a diagonal is `level` or not.
 */
export function oneWordKernel(characters: Int32Array, masks: Int32Array) {
  return (pattern: number, rows: number, text: number, columns: number): number => {
    for (let row = 0; row < rows; row++) masks[characters[pattern + row]] |= 1 << row;
    let rises = -1;
    let falls = 0;
    for (let column = 0; column < columns; column++) {
      const matches = masks[characters[text + column]];
      const level = (((matches & rises) + rises) ^ rises) | matches | falls;
      const gains = ((falls | ~(level | rises)) << 1) | 1;
      const loses = (rises & level) << 1;
      rises = loses | ~(level | gains);
      falls = level & gains;
    }
    for (let row = 0; row < rows; row++) masks[characters[pattern + row]] = 0;
    return columns + netRise(rises, falls, rows);
  };
}
