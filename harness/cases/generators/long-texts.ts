import fc from 'fast-check';
import type { Limits } from '../../../ts-ref/reference/contract.ts';
import { CHARACTERS, LOWER_CASE } from './alphabets.ts';
import { scalarRange } from './enumerate.ts';
import { sample } from './sample.ts';

const TAPE_LENGTH = 4099;

export const IDEOGRAPHS = scalarRange(0x4e00, 0x51ff);

/** From dense matches to sparse ones, and from ASCII to characters of many scalars. None merges with another. */
export const LONG_POOLS = [[...'ab'], LOWER_CASE, IDEOGRAPHS, [...'acgt'], CHARACTERS];

export type Draw = (pool: readonly string[], length: number) => string[];

/** Draws random letters from one seeded tape: far cheaper, for long texts, than an arbitrary for each. */
export function letterSource(seed: number): Draw {
  const tape = [...sample(fc.nat(), seed, TAPE_LENGTH)];
  let position = 0;
  return (pool, length) => Array.from({ length }, () => pool[tape[position++ % TAPE_LENGTH] % pool.length]);
}

/** `length` characters, no two the same while the ideographs last. */
export function distinctLetters(length: number, offset = 0): string[] {
  return Array.from({ length }, (_, index) => String.fromCodePoint(0x4e00 + ((offset + index) % 0x5000)));
}

/** A text of exactly `bytes` bytes of UTF-8, in as few characters as `unit` allows. */
export function textOfBytes(bytes: number, unit: string, base = 'a'): string {
  const room = bytes - Buffer.byteLength(base);
  if (room < 0) return 'a'.repeat(Math.max(bytes, 0));
  const size = Buffer.byteLength(unit);
  // The base stays first, where a clean-up would look for it.
  return base + unit.repeat(Math.floor(room / size)) + 'b'.repeat(room % size);
}

/** The greatest length at which two texts can both be and still be compared. */
export function largestSquare({ cells, characters }: Limits): number {
  return Math.min(Math.floor(Math.sqrt(cells)), characters);
}
