import { expect, test } from 'vitest';
import { editMatrix } from '../../../ts-ref/reference/distance.ts';

/** The definition: cut both texts into as many pieces, each pair of which is a match or one edit. */
function cheapest(a: string, b: string, swaps: boolean): number {
  if (a === '' || b === '') return a.length + b.length;
  const after = (i: number, j: number) => cheapest(a.slice(i), b.slice(j), swaps);
  const isSwap = swaps && a.length > 1 && b.startsWith(a[1] + a[0]);
  return Math.min(
    1 + after(1, 0),
    1 + after(0, 1),
    Number(a[0] !== b[0]) + after(1, 1),
    isSwap ? 1 + after(2, 2) : Infinity,
  );
}

const textsUpTo = (length: number): string[] =>
  length === 0
    ? ['']
    : ['', ...textsUpTo(length - 1).flatMap((text) => [...'abc'].map((letter) => letter + text))];

test.each(['levenshtein', 'osa'])('The matrix gives the cheapest edits under %s', (metric) => {
  const texts = textsUpTo(4);
  const pairs = texts.flatMap((a) => texts.map((b) => [a, b]));
  const wrong = pairs.filter(
    ([a, b]) => editMatrix([...a], [...b], metric)[a.length][b.length] !== cheapest(a, b, metric === 'osa'),
  );
  expect(wrong).toEqual([]);
});
