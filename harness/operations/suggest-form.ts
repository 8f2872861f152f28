import * as reference from '../../ts-ref/reference/search.ts';
import { fixtureForm } from './fixture-form.ts';
import { type Found, found, type Search } from './suggest-codec.ts';

export const suggestForm = fixtureForm({
  keys: ({ text, candidate, option, count, steps, limits, error, list, mapping, oneOf }) => ({
    query: text,
    candidates: list(candidate),
    category: text.optional(),
    maxDistance: option.optional(),
    limit: option.optional(),
    budget: mapping({ candidates: option, cells: option }).optional(),
    steps: steps.optional(),
    limits: limits.optional(),
    status: oneOf(['complete', 'partial', 'emptyQuery', 'queryRefused']).optional(),
    matches: list(mapping({ position: count, distance: count })).optional(),
    notComputed: mapping(
      Object.fromEntries(reference.REASONS.map((reason) => [reason, list(count).optional()])),
    ).optional(),
    error,
  }),
  answerKey: 'matches',
  input: (written) => searchOf(written),
  answer({ candidates, status = 'complete', matches = [], notComputed = {} }, { preprocessing }) {
    const result = {
      status,
      matches: matches.map((match) => ({ ...match, text: candidates[match.position]?.text ?? '' })),
      notComputed: reference.REASONS.flatMap((reason) =>
        notComputed[reason]?.length ? { reason, positions: notComputed[reason] } : [],
      ),
    };
    return found(result, preprocessing.version);
  },
  writeInput: (input: Search) => ({
    ...searchOf(input),
    candidates: input.candidates.map((candidate) =>
      candidate.category === undefined ? candidate.text : candidate,
    ),
  }),
  writeAnswer: writtenSuggestions,
});

function searchOf({
  query,
  candidates,
  category,
  maxDistance,
  limit,
  budget,
  steps,
  limits,
}: Search): Search {
  return { query, candidates, category, maxDistance, limit, budget, steps, limits };
}

function writtenSuggestions({ status, matches, notComputed }: Found) {
  const reasons = notComputed.map(({ reason, positions }) => [reason, positions]);
  return {
    status,
    matches: matches.map(({ position, distance }) => ({ position, distance })),
    notComputed: reasons.length > 0 ? Object.fromEntries(reasons) : undefined,
  };
}
