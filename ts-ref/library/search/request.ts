import { checkObject, checkText, countOption } from '../arguments.ts';
import { CHARACTERS_PER_TYPO, SEARCH } from '../generated/contract.ts';

/** The numbers are the contract's by default, and may be `Infinity`. */
export interface SuggestOptions {
  /** The furthest that a match may be. Without it, the contract may allow a short query fewer typos. */
  maxDistance?: number;
  /** The most matches to return, at least 1. */
  limit?: number;
  /** Look only at candidates of this category, or a canonically equivalent one. By default, at all. */
  category?: string;
  budget?: Partial<Budget>;
}

/** For one request. It is spent in input order, on each candidate whose length is near enough to the query's. */
export interface Budget {
  candidates: number;
  /** A candidate costs the product of its character count and the query's. */
  cells: number;
}

export interface Request {
  query: string;
  maxDistance: number | undefined;
  limit: number;
  category: string | undefined;
  budget: Budget;
}

export function resolveRequest(query: string, options: SuggestOptions): Request {
  checkText('query', query);
  checkObject('options', options);
  const { maxDistance, category, budget = {} } = options;
  if (category !== undefined) checkText('category', category);
  checkObject('budget', budget);
  return {
    query,
    maxDistance: maxDistance === undefined ? undefined : countOption('maxDistance', maxDistance),
    limit: countOption('limit', options.limit, SEARCH.limit, 1),
    category,
    budget: {
      candidates: countOption('budget.candidates', budget.candidates, SEARCH.budget.candidates),
      cells: countOption('budget.cells', budget.cells, SEARCH.budget.cells),
    },
  };
}

/** The furthest match for a query of this many characters, when the caller does not say. */
export function defaultDistance(characters: number): number {
  if (CHARACTERS_PER_TYPO === undefined) return SEARCH.maxDistance;
  return Math.min(SEARCH.maxDistance, Math.floor(characters / CHARACTERS_PER_TYPO));
}
