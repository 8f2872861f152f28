import { countBits } from '../kernels/bits.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Filter } from './categories.ts';
import type { Shelf } from './shelf.ts';
import type { Shortlist } from './shortlist.ts';

export interface Scan {
  query: Int32Array;
  signature: number;
  workspace: Workspace;
  texts: readonly string[];
  isWanted: Filter;
  shortlist: Shortlist;
}

/** Offers the shortlist each candidate of a stretch of a shelf that is within its reach. */
export function scanShelf(scan: Scan, shelf: Shelf, from: number, to: number): void {
  const { query, signature, workspace, texts, isWanted, shortlist } = scan;
  const { length, signatures, positions, characters } = shelf;
  const reach = Math.min(shortlist.reach, Math.max(query.length, length));
  if (Math.abs(length - query.length) > reach) return;

  // Making up the difference in length takes edits too: insertions remove nothing, and deletions add nothing.
  const mostMissing = reach - Math.max(0, length - query.length);
  const mostExtra = reach - Math.max(0, query.length - length);
  workspace.characters.set(query);
  for (let index = from; index < to; index++) {
    if (countBits(signature & ~signatures[index]) > mostMissing) continue;
    if (countBits(signatures[index] & ~signature) > mostExtra) continue;
    const position = positions[index];
    if (!isWanted(position)) continue;
    for (let at = 0; at < length; at++) workspace.characters[query.length + at] = characters[index * length + at];
    const distance = workspace.levenshtein(query.length, length, reach);
    if (distance <= shortlist.reach) shortlist.add({ text: texts[position], position, distance });
  }
}
