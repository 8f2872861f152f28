import type { Pair } from '../../operations/distance.ts';

/** Every text of up to `longest` letters, the shortest first. */
export function textsOver(alphabet: readonly string[], longest: number): string[] {
  const texts = [''];
  let level = [''];
  for (let length = 1; length <= longest; length++) {
    level = level.flatMap((text) => alphabet.map((letter) => text + letter));
    for (const text of level) texts.push(text);
  }
  return texts;
}

export function* pairsOf(left: readonly string[], right = left): Generator<Pair> {
  for (const a of left) for (const b of right) yield { a, b };
}

export const bothWays = (a: string, b: string): Pair[] => [
  { a, b },
  { a: b, b: a },
];

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}

export const LAST_SCALAR = 0x10ffff;

/** Brings the result of arithmetic on a scalar back among the scalars. */
export const asScalar = (value: number) => Math.min(Math.abs(value), LAST_SCALAR);

export function scalarRange(first: number, last: number): string[] {
  return range(first, last).map((scalar) => String.fromCodePoint(scalar));
}

/** At most `count` of the items, evenly spaced, with the first and the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return range(0, count - 1).map((step) => items[Math.round((step * (items.length - 1)) / (count - 1))]);
}
