import { PREPROCESSING_VERSION } from '../generated/contract.ts';

export interface Suggestions {
  /** Only under `complete` does an empty `matches` mean that nothing is close. */
  status: 'complete' | 'partial' | 'emptyQuery' | 'queryRefused' | 'cancelled';
  /** By distance, then a match of the unfolded text first, then position. */
  matches: Match[];
  /** The candidates in the category that were refused or not reached. */
  notComputed: NotComputed[];
  preprocessingVersion: number;
}

export interface Match {
  /** The candidate as it was given. */
  text: string;
  /** Where it stood among the candidates, from 0. */
  position: number;
  /** Between the preprocessed query and the preprocessed candidate. */
  distance: number;
}

export interface NotComputed {
  reason: 'inputLimit' | 'workLimit' | 'budget' | 'queryRefused' | 'cancelled';
  /** In rising order, and never empty. */
  positions: number[];
}

export function suggestions(
  status: Suggestions['status'],
  matches: Match[],
  notComputed: NotComputed[],
): Suggestions {
  return { status, matches, notComputed, preprocessingVersion: PREPROCESSING_VERSION };
}

/** A search that has no answer for any of these positions. */
export function abandoned(reason: 'queryRefused' | 'cancelled', positions: number[]): Suggestions {
  return suggestions(reason, [], positions.length > 0 ? [{ reason, positions }] : []);
}
