import { workspaceFor } from '../kernels/workspace.ts';
import type { Catalogue } from './catalogue.ts';
import { planSearch } from './plan.ts';
import type { Request } from './request.ts';
import { scanShelf } from './scan.ts';
import { Shortlist } from './shortlist.ts';
import { repeatsOf, signatureOf } from './signatures.ts';
import { abandoned, type Suggestions, suggestions } from './suggestions.ts';

/** At worst about a millisecond of work. */
const CELLS_BETWEEN_PAUSES = 1 << 20;
const CANDIDATES_BETWEEN_PAUSES = 4096;

/** Pauses between candidates, holding no shared memory, so the caller may do other work or walk away. */
export function* search(catalogue: Catalogue, request: Request): Generator<void, Suggestions> {
  if (request.query === '') return suggestions('emptyQuery', [], []);
  const isWanted = catalogue.categories.filter(request.category);
  const query = catalogue.charactersOf(request.query);
  if (query === undefined) return abandoned('queryRefused', catalogue.positions(isWanted));
  yield;

  const { shelves, end, notComputed } = planSearch(catalogue, query.length, request, isWanted);
  const shortlist = new Shortlist(request);
  const signature = signatureOf(query, 0, query.length);
  const repeats = repeatsOf(query, 0, query.length);
  const longest = shelves.reduce((most, { length }) => Math.max(most, length), 0);
  const workspace = workspaceFor(query.length + longest, catalogue.alphabet.size);
  const scan = { query, signature, repeats, workspace, texts: catalogue.texts, isWanted, shortlist };
  for (const shelf of shelves) {
    const count = countBelow(shelf.positions, end);
    const stride = Math.min(
      CANDIDATES_BETWEEN_PAUSES,
      Math.ceil(CELLS_BETWEEN_PAUSES / (shelf.length * query.length)),
    );
    for (let from = 0; from < count; from += stride) {
      scanShelf(scan, shelf, from, Math.min(count, from + stride));
      yield;
    }
  }
  return suggestions(notComputed.length > 0 ? 'partial' : 'complete', shortlist.matches(), notComputed);
}

function countBelow(rising: Int32Array, end: number): number {
  let count = rising.length;
  while (count > 0 && rising[count - 1] >= end) count--;
  return count;
}
