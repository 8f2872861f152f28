import type { Budget } from '../../ts-ref/reference/contract.ts';
import { ALL_STEPS } from '../../ts-ref/reference/preprocess.ts';
import * as reference from '../../ts-ref/reference/search.ts';
import type { RuleName } from '../contract/rules.ts';
import type { Answer } from '../protocol/answer.ts';
import { Thrown } from '../protocol/answer.ts';
import { strictly } from '../protocol/codec.ts';
import {
  decodeLimits,
  decodeScalars,
  decodeSteps,
  decodeText,
  encodeLimits,
  encodeScalars,
  encodeSteps,
  encodeText,
} from '../protocol/wire.ts';
import {
  describeArguments,
  type PreprocessingArguments,
  underLimits,
  withFewer,
  withLowerLimits,
  withoutEach,
} from './arguments.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

export interface Search extends PreprocessingArguments {
  query: string;
  candidates: reference.Candidate[];
  maxDistance?: number;
  limit?: number;
  budget?: Budget;
  category?: string;
}

export type Found = reference.Suggestions & { version: number };

/** Builds an index of the candidates and asks it one query. */
export const suggest: ContractOperation<Search, Found> = {
  name: 'suggest',
  encode: ({ limits, steps, maxDistance, limit, budget, category, query, candidates }) =>
    [
      encodeLimits(limits),
      encodeSteps(steps),
      maxDistance ?? '',
      limit ?? '',
      budget ? `${budget.candidates},${budget.cells}` : '',
      ...[{ category, text: query }, ...candidates].flatMap(encodeCandidate),
    ].join('\t'),
  decode([limits, steps, maxDistance, limit, budget, ...texts]) {
    const [{ category, text: query }, ...candidates] = decodeCandidates(texts);
    const [budgetCandidates, cells] = budget.split(',').map(Number);
    return {
      limits: decodeLimits(limits),
      steps: decodeSteps(steps),
      maxDistance: maxDistance === '' ? undefined : Number(maxDistance),
      limit: limit === '' ? undefined : Number(limit),
      budget: budget === '' ? undefined : { candidates: budgetCandidates, cells },
      category,
      query,
      candidates,
    };
  },
  ...strictly(readFound, writeFound),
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
  fixture: fixtureForm({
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
  }),
};

/** The wire has no lone surrogates. */
export function found({ status, matches, notComputed }: reference.Suggestions, version: number): Found {
  const wellFormed = matches.map(({ position, distance, text }) => ({
    position,
    distance,
    text: text.toWellFormed(),
  }));
  return { version, status, matches: wellFormed, notComputed };
}

function readFound(line: string): Found {
  const [version, status] = line.split(' ');
  const matches = [...line.matchAll(/(\d+):(\d+):(\[.*?\])/g)].map(([, position, distance, text]) => ({
    position: Number(position),
    distance: Number(distance),
    text: decodeScalars(text)[0],
  }));
  const notComputed = [...line.matchAll(/(\w+)=(\S+)/g)].map(([, reason, positions]) => ({
    reason: reason as reference.Reason,
    positions: positions.split(',').map(Number),
  }));
  return { version: Number(version.slice(1)), status: status as Found['status'], matches, notComputed };
}

function writeFound({ version, status, matches, notComputed }: Found): string {
  return [
    `v${version}`,
    status,
    ...matches.map(({ position, distance, text }) => `${position}:${distance}:${encodeScalars(text)}`),
    ...notComputed.map(({ reason, positions }) => `${reason}=${positions.join()}`),
  ].join(' ');
}

function ruleOf({ query, budget, category }: Search, expected: Answer): RuleName {
  if (query === '') return 'search-empty-query';
  if (budget) return 'search-budget';
  if (category !== undefined) return 'search-category';
  return (expected as Partial<Found>).notComputed?.length ? 'search-not-computed' : 'search-ranking';
}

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

function encodeCandidate({ category, text }: reference.Candidate): string[] {
  return [category === undefined ? '' : `=${encodeText(category)}`, encodeText(text)];
}

function decodeCandidates(fields: string[]): reference.Candidate[] {
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [category, text] = [fields[2 * index], decodeText(fields[2 * index + 1])];
    return category === '' ? { text } : { text, category: decodeText(category.slice(1)) };
  });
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
