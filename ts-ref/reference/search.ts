import { canonicalSpelling } from './characters.ts';
import { areCounts, type Budget, type Contract, type Refusal } from './contract.ts';
import { distance } from './distance.ts';
import { preprocess, type Steps } from './preprocess.ts';

export interface Candidate {
  text: string;
  category?: string;
}

export interface Request {
  query: string;
  /** Without one, the contract's default for this query. */
  maxDistance?: number;
  limit: number;
  budget: Budget;
  steps: Steps;
  category?: string;
}

/** In the order in which results list them. */
export const REASONS = ['inputLimit', 'workLimit', 'budget', 'queryRefused', 'cancelled'] as const;
export type Reason = (typeof REASONS)[number];

export interface Suggestions {
  status: 'complete' | 'partial' | 'emptyQuery' | 'queryRefused' | 'cancelled';
  matches: readonly { text: string; position: number; distance: number }[];
  notComputed: readonly { reason: Reason; positions: readonly number[] }[];
}

/** A scan of every candidate, in input order. */
export function suggest(
  candidates: readonly Candidate[],
  request: Request,
  contract: Contract,
): Suggestions | Refusal {
  const { limit, budget, steps } = request;
  if (!areCounts(request.maxDistance ?? 0, limit - 1, budget.candidates, budget.cells)) return 'badOption';
  const query = preprocess(request.query, steps, contract);
  if (query === 'badOption') return query;
  if (typeof query !== 'string' && query.text === '')
    return { status: 'emptyQuery', matches: [], notComputed: [] };

  const spelling = (text: string) => canonicalSpelling(text, contract.unicode);
  const isWanted = ({ category }: Candidate) =>
    request.category === undefined ||
    (category !== undefined && spelling(category) === spelling(request.category));
  const spent = { candidates: 0, cells: 0 };

  function examine(original: string): number | 'further' | Reason {
    if (typeof query === 'string') return 'queryRefused';
    const candidate = preprocess(original, steps, contract);
    if (typeof candidate === 'string') return 'inputLimit';
    const [m, n] = [contract.split(query.text).length, contract.split(candidate.text).length];
    const maxDistance = request.maxDistance ?? defaultDistance(m, contract);
    if (Math.abs(m - n) > maxDistance) return 'further';
    const found = distance(query.text, candidate.text, { ...contract, metric: contract.search.metric });
    if (typeof found === 'string') return 'workLimit';
    // Spending only grows, so once one candidate does not fit, no later one does.
    spent.candidates += 1;
    spent.cells += m * n;
    if (spent.candidates > budget.candidates || spent.cells > budget.cells) return 'budget';
    return found > maxDistance ? 'further' : found;
  }

  const examined = candidates.flatMap((candidate, position) =>
    isWanted(candidate) ? { text: candidate.text, position, outcome: examine(candidate.text) } : [],
  );
  const foldedRank = (text: string) => (spelling(text) === spelling(request.query) ? 0 : 1);
  const matches = examined
    .flatMap(({ outcome, ...match }) => (typeof outcome === 'number' ? { ...match, distance: outcome } : []))
    .sort(
      (x, y) => x.distance - y.distance || foldedRank(x.text) - foldedRank(y.text) || x.position - y.position,
    )
    .slice(0, limit);
  const notComputed = REASONS.map((reason) => ({
    reason,
    positions: examined.filter(({ outcome }) => outcome === reason).map(({ position }) => position),
  })).filter(({ positions }) => positions.length > 0);

  if (typeof query === 'string') return { status: 'queryRefused', matches, notComputed };
  return { status: notComputed.length > 0 ? 'partial' : 'complete', matches, notComputed };
}

/** The furthest match for a query that has this many characters after preprocessing. */
function defaultDistance(
  characters: number,
  { search: { maxDistance, charactersPerTypo } }: Contract,
): number {
  if (charactersPerTypo === undefined) return maxDistance;
  return Math.min(maxDistance, Math.floor(characters / charactersPerTypo));
}
