import { clusters } from './clusters.ts';
import type { Contract, Values } from './contract.ts';
import { decompose } from './normalization.ts';
import { scalarsOf, textOf, type Unicode } from './unicode.ts';

/** Split the text as given, then compare by canonical equivalence. */
export function contractOf(values: Values): Contract {
  const characters = (text: string) => graphemesOf(text, values.unicode);
  const split = (text: string) =>
    characters(text).map((character) => canonicalSpelling(character, values.unicode));
  return { ...values, characters, split };
}

export function graphemesOf(text: string, unicode: Unicode): string[] {
  let end = 0;
  // Cut from the text itself, to keep a lone surrogate as it came.
  return clusters(scalarsOf(text), unicode).map((cluster) => {
    const start = end;
    end += textOf(cluster).length;
    return text.slice(start, end);
  });
}

export function canonicalSpelling(text: string, unicode: Unicode): string {
  return textOf(decompose(scalarsOf(text), unicode));
}
