import { SEARCH_METRIC } from '../generated/contract.ts';
import { workspaceFor } from '../kernels/workspace.ts';
import { countsSwaps } from '../metric.ts';
import type { Catalogue } from './catalogue.ts';
import { planSearch } from './plan.ts';
import { defaultDistance, type Request } from './request.ts';
import { LONGEST_STRETCH, scanShelf } from './scan.ts';
import { Shortlist } from './shortlist.ts';
import { eachFeature, signatureOf } from './signatures.ts';
import { abandoned, type Suggestions, suggestions } from './suggestions.ts';

/** At worst about a millisecond of work. */
const CELLS_BETWEEN_PAUSES = 1 << 20;

/** Pauses between candidates, holding no shared memory, so the caller may do other work or walk away. */
export function* search(catalogue: Catalogue, request: Request): Generator<void, Suggestions> {
  const isWanted = catalogue.categories.filter(request.category);
  const query = catalogue.charactersOf(request.query);
  if (query === undefined) return abandoned('queryRefused', catalogue.positions(isWanted));
  if (query.length === 0) return suggestions('emptyQuery', [], []);
  yield;

  const maxDistance = request.maxDistance ?? defaultDistance(query.length);
  const { shelves, end, notComputed } = planSearch(
    catalogue,
    query.length,
    maxDistance,
    request.budget,
    isWanted,
  );
  const shortlist = new Shortlist(request.query, maxDistance, request.limit);
  const signature = signatureOf(query, 0, query.length);
  const features: number[] = [];
  eachFeature(query, 0, query.length, (feature) => features.push(feature));
  const longest = shelves.reduce((most, { length }) => Math.max(most, length), 0);
  const workspace = workspaceFor(query.length + longest, catalogue.alphabet.size);
  const isDue = (position: number) => position < end && isWanted(position);
  const scan = {
    query,
    signature,
    features,
    swaps: countsSwaps(SEARCH_METRIC),
    workspace,
    texts: catalogue.texts,
    isWanted: isDue,
    shortlist,
  };
  for (const shelf of shelves) {
    const count = shelf.positions.length;
    const stride = Math.min(LONGEST_STRETCH, Math.ceil(CELLS_BETWEEN_PAUSES / (shelf.length * query.length)));
    for (let from = 0; from < count; from += stride) {
      scanShelf(scan, shelf, from, Math.min(count, from + stride));
      yield;
    }
  }
  return suggestions(notComputed.length > 0 ? 'partial' : 'complete', shortlist.matches(), notComputed);
}
