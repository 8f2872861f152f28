import fc from 'fast-check';
import { graphemesOf } from '../../../ts-ref/reference/characters.ts';
import { compose, decompose } from '../../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import type { Pair } from '../../operations/distance.ts';
import { CHARACTERS, FAMILIES, LOOK_ALIKES, LOWER_CASE, PRINTABLE_ASCII } from './alphabets.ts';

/** A pool of letters for one case: cases from a small pool have much in common, as typos do. */
export const POOLS = [
  [...'ab'],
  [...'abcd'],
  LOWER_CASE,
  PRINTABLE_ASCII,
  CHARACTERS,
  [...LOWER_CASE, ...CHARACTERS],
  ...Object.values(FAMILIES),
  LOOK_ALIKES.flat(),
];

export function lettersFrom(
  pool: readonly string[],
  maxLength: number,
  minLength = 0,
): fc.Arbitrary<string[]> {
  return fc.array(fc.constantFrom(...pool), { minLength, maxLength, size: 'max' });
}

export function textFrom(pool: readonly string[], maxLength: number): fc.Arbitrary<string> {
  return lettersFrom(pool, maxLength).map((letters) => letters.join(''));
}

export function fromAnyPool<T>(make: (pool: string[]) => fc.Arbitrary<T>): fc.Arbitrary<T> {
  return fc.oneof(...POOLS.map(make));
}

export function unrelatedPair(pool: readonly string[], maxLength: number): fc.Arbitrary<Pair> {
  return fc.tuple(textFrom(pool, maxLength), textFrom(pool, maxLength)).map(([a, b]) => ({ a, b }));
}

/** A text, and the same with a few typos. */
export function nearPair(pool: readonly string[], maxLength: number, maxTypos = 3): fc.Arbitrary<Pair> {
  return fc
    .tuple(lettersFrom(pool, maxLength), typosFrom(pool, maxTypos))
    .map(([letters, mistype]) => ({ a: letters.join(''), b: mistype(letters) }));
}

/** A function that inserts, deletes, substitutes and swaps letters. */
export function typosFrom(
  pool: readonly string[],
  maxTypos: number,
): fc.Arbitrary<(letters: string[]) => string> {
  const typo = fc.tuple(fc.nat(3), fc.nat(), fc.constantFrom(...pool));
  return fc.array(typo, { maxLength: maxTypos, size: 'max' }).map((typos) => (letters) => {
    const typed = [...letters];
    for (const [kind, place, letter] of typos) {
      const at = place % (typed.length + 1);
      if (kind === 0) typed.splice(at, 0, letter);
      else if (kind === 1) typed.splice(at, 1);
      else if (kind === 2) typed.splice(at, 1, letter);
      else typed.splice(at, 0, ...typed.splice(at, 2).reverse());
    }
    return typed.join('');
  });
}

/** Respells each character, composed or decomposed as the bits of `choices` say. Boundaries may move. */
export function respell(text: string, choices: number, unicode: Unicode): string {
  const spellings = graphemesOf(text, unicode).map((character, index) =>
    ((choices >> (index % 31)) & 1 ? composed : decomposed)(character, unicode),
  );
  return spellings.join('');
}

export function decomposed(text: string, unicode: Unicode): string {
  return textOf(decompose(scalarsOf(text), unicode));
}

export function composed(text: string, unicode: Unicode): string {
  return textOf(compose(decompose(scalarsOf(text), unicode), unicode));
}
