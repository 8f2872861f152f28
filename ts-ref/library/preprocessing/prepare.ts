import { exceedsBytes, exceedsCharacters, type InputLimit, type Limits } from '../limits.ts';
import { fold } from './fold.ts';
import type { Settings } from './settings.ts';

/** A value, where `preprocess` throws, since an index goes on past a candidate that is too long. */
export interface TooLong {
  limit: InputLimit;
  isFolded: boolean;
}

/** Folds a text, within the input limits both before and after. */
export function prepare(text: string, settings: Settings): string | TooLong {
  const before = exceededLimit(text, settings.limits);
  if (before) return { limit: before, isFolded: false };
  const folded = fold(text, settings);
  const after = exceededLimit(folded, settings.limits);
  return after ? { limit: after, isFolded: true } : folded;
}

function exceededLimit(text: string, limits: Limits): InputLimit | undefined {
  if (exceedsBytes(text, limits.bytes)) return 'bytes';
  return exceedsCharacters(text, limits.characters) ? 'characters' : undefined;
}
