import * as bitsModule from '../kernels/bits.ts';
import type { Workspace } from '../kernels/workspace.ts';
import { sieve } from './blocks.ts';
import type { Filter } from './categories.ts';
import type { Shelf } from './shelf.ts';
import type { Shortlist } from './shortlist.ts';
import { fitsWindows, windowsOf } from './windows.ts';

// Bound here for speed, as in short-distance.ts.
const { countBits, lowestBit } = bitsModule;

/** The most candidates that one call may scan. */
export const LONGEST_STRETCH = 4096;

// A stretch may begin and end inside a block.
const nearBlocks = new Int32Array(LONGEST_STRETCH / 32 + 1);
const survivors = new Int32Array(nearBlocks.length);

export interface Scan {
  query: Int32Array;
  signature: number;
  features: number[];
  swaps: boolean;
  workspace: Workspace;
  texts: readonly string[];
  isWanted: Filter;
  shortlist: Shortlist;
}

/** Offers the shortlist each candidate of a stretch of a shelf that is within its reach. */
export function scanShelf(scan: Scan, shelf: Shelf, from: number, to: number): void {
  const { query, features, workspace, shortlist } = scan;
  const { length, characters, blocks } = shelf;
  const { some, all, lacking } = blocks;
  const signature = scan.signature | 0;
  const reach = Math.min(shortlist.reach, Math.max(query.length, length)) | 0;
  if (Math.abs(length - query.length) > reach) return;

  // Making up the difference in length takes edits too: insertions remove nothing, and deletions add nothing.
  const mostMissing = (reach - Math.max(0, length - query.length)) | 0;
  const mostExtra = (reach - Math.max(0, query.length - length)) | 0;
  const windows = windowsOf(query, length, reach - Math.abs(length - query.length));
  workspace.characters.set(query);
  // Each stage lists its survivors without a branch, since which will survive cannot be predicted.
  let near = 0;
  for (let block = from >> 5, last = (to - 1) >> 5; block <= last; block++) {
    const spareMissing = mostMissing - countBits(signature & ~some[block]);
    const spareExtra = mostExtra - countBits(all[block] & ~signature);
    nearBlocks[near] = block;
    near += ~(spareMissing | spareExtra) >>> 31;
  }
  let sieved = 0;
  for (let at = 0; at < near; at++) {
    const passed = sieve(lacking, nearBlocks[at], features, mostMissing);
    nearBlocks[sieved] = nearBlocks[at];
    survivors[sieved] = passed;
    sieved += (passed | -passed) >>> 31;
  }
  for (let at = 0; at < sieved; at++) {
    for (let passed = survivors[at]; passed !== 0; passed &= passed - 1) {
      const index = 32 * nearBlocks[at] + lowestBit(passed);
      if (index < from || index >= to) continue;
      if (fitsWindows(windows, characters, index * length, mostExtra)) compare(scan, shelf, index, reach);
    }
  }
}

function compare(scan: Scan, { length, positions, characters }: Shelf, index: number, reach: number): void {
  const { query, swaps, workspace, texts, isWanted, shortlist } = scan;
  const position = positions[index];
  if (!isWanted(position)) return;
  for (let at = 0; at < length; at++)
    workspace.characters[query.length + at] = characters[index * length + at];
  const distance = workspace.editDistance(query.length, length, reach, swaps);
  if (distance <= shortlist.reach) shortlist.add({ text: texts[position], position, distance });
}
