import { ALL_STEPS } from '../../ts-ref/reference/preprocess.ts';
import * as reference from '../../ts-ref/reference/search.ts';
import type { RuleName } from '../contract/rules.ts';
import { type Answer, Thrown } from '../protocol/answer.ts';
import { describeArguments, underLimits, withFewer, withLowerLimits, withoutEach } from './arguments.ts';
import type { ContractOperation } from './operation.ts';
import { type Found, found, type Search, suggestCodec } from './suggest-codec.ts';
import { suggestForm } from './suggest-form.ts';

export { type Found, found, type Search } from './suggest-codec.ts';

/** Builds an index of the candidates and asks it one query. */
export const suggest: ContractOperation<Search, Found> = {
  ...suggestCodec,
  expected(input, contract) {
    const { search, preprocessing } = contract;
    const {
      query,
      category,
      maxDistance,
      limit = search.limit,
      budget = search.budget,
      steps = ALL_STEPS,
    } = input;
    const request = { query, category, maxDistance, limit, budget, steps };
    const result = reference.suggest(input.candidates, request, underLimits(input.limits, contract));
    return typeof result === 'string' ? new Thrown(result) : found(result, preprocessing.version);
  },
  call({ candidates, steps, limits, query, ...options }, module) {
    const result = new module.SearchIndex(candidates, { steps, limits }).suggest(query, options);
    return found(result, result.preprocessingVersion);
  },
  texts: ({ query, candidates }) => ({
    query,
    ...Object.fromEntries(candidates.map(({ text }, position) => [`#${position}`, text])),
  }),
  withTexts: (input, [query, ...texts]) => ({
    ...input,
    query,
    candidates: input.candidates.map((candidate, position) => ({ ...candidate, text: texts[position] })),
  }),
  options: (input) => [...describeRequest(input), ...describeArguments(input)],
  simpler: (input) => [
    ...withFewer(input.candidates).map((candidates) => ({ ...input, candidates })),
    ...withLowerLimits(input),
    ...withoutEach(input, ['limits', 'steps', 'budget', 'limit', 'maxDistance', 'category']),
    ...(input.candidates.some(({ category }) => category !== undefined)
      ? [{ ...input, candidates: input.candidates.map(({ text }) => ({ text })) }]
      : []),
  ],
  rule: ruleOf,
  fixture: suggestForm,
};

function ruleOf({ query, budget, category }: Search, expected: Answer): RuleName {
  if (query === '') return 'search-empty-query';
  if (budget) return 'search-budget';
  if (category !== undefined) return 'search-category';
  return (expected as Partial<Found>).notComputed?.length ? 'search-not-computed' : 'search-ranking';
}

function describeRequest({ maxDistance, limit, budget, category, candidates }: Search): string[] {
  return [
    maxDistance === undefined ? [] : `at most ${maxDistance}`,
    limit === undefined ? [] : `the best ${limit}`,
    budget === undefined ? [] : `a budget of ${budget.candidates} candidates, ${budget.cells} cells`,
    category === undefined ? [] : `category "${category}"`,
    candidates.flatMap(({ category }, position) =>
      category === undefined ? [] : `#${position} in "${category}"`,
    ),
  ].flat();
}
