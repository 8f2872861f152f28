import type { Budget } from '../../ts-ref/reference/contract.ts';
import type * as reference from '../../ts-ref/reference/search.ts';
import { type Codec, strictly } from '../protocol/codec.ts';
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
import type { PreprocessingArguments } from './arguments.ts';

export interface Search extends PreprocessingArguments {
  query: string;
  candidates: reference.Candidate[];
  maxDistance?: number;
  limit?: number;
  budget?: Budget;
  category?: string;
}

export type Found = reference.Suggestions & { version: number };

export const suggestCodec: Codec<Search, Found> = {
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

function encodeCandidate({ category, text }: reference.Candidate): string[] {
  return [category === undefined ? '' : `=${encodeText(category)}`, encodeText(text)];
}

function decodeCandidates(fields: string[]): reference.Candidate[] {
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [category, text] = [fields[2 * index], decodeText(fields[2 * index + 1])];
    return category === '' ? { text } : { text, category: decodeText(category.slice(1)) };
  });
}
