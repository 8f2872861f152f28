import type { Pair } from '../../operations/distance.ts';
import type { Dice } from './dice.ts';

/** Changes the three letters at some place, of which any may be missing. `other` is a letter to bring in. */
type Edit = (three: string[], other: string) => string[];

/** The slips that people make. Each of the last four costs less than its count of mismatches, under some metric. */
export const EDITS: Edit[] = [
  ([x, y, z], other) => [other, x, y, z],
  ([, y, z]) => [y, z],
  ([, y, z], other) => [other, y, z],
  ([x, y, z]) => [x, x, y, z],
  ([x, y, z], other) => [y, other, x, z],
  ([x, y, z]) => [y, x, z],
  ([x, y, z]) => [y, z, x],
  ([x, y, z]) => [z, x, y],
  ([, y, z], other) => [y, z, other],
];

export function edited(letters: string[], edit: Edit, at: number, other: string): string[] {
  return letters.toSpliced(at, 3, ...edit(letters.slice(at, at + 3), other).filter(Boolean));
}

/** With one slip anywhere, which brings in only letters of the text itself. */
export function mistyped(letters: string[], { pick, between }: Dice): string[] {
  return edited(letters, pick(EDITS), between(0, letters.length - 1), pick(letters));
}

export function pairOf(a: readonly string[], b: readonly string[]): Pair {
  return { a: a.join(''), b: b.join('') };
}

/** With ends that differ, so that trimming leaves all of it. */
export function framed(a: readonly string[], b: readonly string[]): Pair {
  return pairOf(['<', ...a, '>'], ['(', ...b, ')']);
}

/** Every second pair the other way round. */
export function* eitherWay(pairs: Iterable<Pair>): Generator<Pair> {
  let isTurned = true;
  for (const pair of pairs) {
    isTurned = !isTurned;
    yield isTurned ? { a: pair.b, b: pair.a } : pair;
  }
}
