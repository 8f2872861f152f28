import { clusters } from './clusters.ts';
import type { Contract, Values } from './contract.ts';
import { decompose } from './normalization.ts';
import { scalarsOf, textOf, type Unicode } from './unicode.ts';

/** Graphemes are split as given, then compared by canonical equivalence. The other units compare exactly. */
export function contractOf(values: Values): Contract {
  const { unit, unicode } = values;
  const characters = {
    grapheme: (text: string) => graphemesOf(text, unicode),
    scalar: (text: string) => [...text],
    utf16: (text: string) => text.split(''),
  }[unit];
  const split = {
    grapheme: (text: string) => characters(text).map((character) => canonicalSpelling(character, unicode)),
    scalar: scalarsOf,
    utf16: (text: string) => characters(text.toWellFormed()).map((character) => character.charCodeAt(0)),
  }[unit];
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
