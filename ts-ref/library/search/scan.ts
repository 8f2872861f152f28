import { countBits } from '../kernels/bits.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Filter } from './categories.ts';
import type { Shelf } from './shelf.ts';
import type { Shortlist } from './shortlist.ts';
import { lowestBit, sieve } from './signatures.ts';

export interface Scan {
  query: Int32Array;
  signature: number;
  repeats: number;
  workspace: Workspace;
  texts: readonly string[];
  isWanted: Filter;
  shortlist: Shortlist;
}

/** Offers the shortlist each candidate of a stretch of a shelf that is within its reach. */
export function scanShelf(scan: Scan, shelf: Shelf, from: number, to: number): void {
  const { query, signature, repeats, workspace, shortlist } = scan;
  const { length, signatures, lacking } = shelf;
  const reach = Math.min(shortlist.reach, Math.max(query.length, length)) | 0;
  if (Math.abs(length - query.length) > reach) return;

  // Making up the difference in length takes edits too: insertions remove nothing, and deletions add nothing.
  const mostMissing = reach - Math.max(0, length - query.length);
  const mostExtra = reach - Math.max(0, query.length - length);
  workspace.characters.set(query);
  for (let first = from & -32; first < to; first += 32) {
    for (let passed = sieve(lacking, first, signature, mostMissing); passed !== 0; passed &= passed - 1) {
      const index = first + lowestBit(passed);
      if (index < from || index >= to) continue;
      const extra = countBits(signatures[index] & ~signature) + countBits(shelf.repeats[index] & ~repeats);
      if (extra > mostExtra) continue;
      const missing = countBits(signature & ~signatures[index]) + countBits(repeats & ~shelf.repeats[index]);
      if (missing <= mostMissing) compare(scan, shelf, index, reach);
    }
  }
}

function compare(scan: Scan, { length, positions, characters }: Shelf, index: number, reach: number): void {
  const { query, workspace, texts, isWanted, shortlist } = scan;
  const position = positions[index];
  if (!isWanted(position)) return;
  for (let at = 0; at < length; at++)
    workspace.characters[query.length + at] = characters[index * length + at];
  const distance = workspace.editDistance(query.length, length, reach, false);
  if (distance <= shortlist.reach) shortlist.add({ text: texts[position], position, distance });
}
