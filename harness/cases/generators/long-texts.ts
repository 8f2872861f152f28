import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { CHARACTERS, LOWER_CASE } from './alphabets.ts';
import { scalarRange } from './enumerate.ts';

export const IDEOGRAPHS = scalarRange(0x4e00, 0x51ff);

/** From dense matches to sparse ones, and from ASCII to the widest characters. None merges with another. */
export function longPools({ split }: Contract): string[][] {
  const wide = CHARACTERS.filter((character) => split(character).length === 1);
  return [[...'ab'], LOWER_CASE, IDEOGRAPHS, [...'acgt'], wide];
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

/** A text of exactly `length` characters, of which as many as fit are in copies of `unit`. */
export function textOfLength(length: number, unit: string, { split }: Contract): string {
  const size = split(unit).length;
  return 'a'.repeat(length % size) + unit.repeat(Math.floor(length / size));
}
