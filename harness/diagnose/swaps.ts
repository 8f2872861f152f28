import { editMatrix } from '../../ts-ref/reference/distance.ts';

/** Whether counting a swap of neighbours as one edit brings the first text nearer to another. */
export function hasSwap([first, ...others]: string[][]): boolean {
  return others.some((other) => between(first, other, 'osa') < between(first, other, 'levenshtein'));
}

/** Texts in a to z as long and as far from the first as these are, but with no swap. Nothing if these have none. */
export function withoutSwaps(texts: string[]): string[] | undefined {
  const [first, ...others] = texts.map((text) => [...text]);
  if (!hasSwap([first, ...others])) return undefined;
  // Each gets a letter of its own, so that candidates which tie can still be told apart.
  const strays = [...'qxzjkwvyfb'].filter((letter) => !first.includes(letter));
  const remade = others.map((other, index) => {
    const kept = Math.max(first.length, other.length) - between(first, other, 'levenshtein');
    return first
      .slice(0, kept)
      .join('')
      .padEnd(other.length, strays[index] ?? 'q');
  });
  return [texts[0], ...remade];
}

function between(a: string[], b: string[], metric: 'levenshtein' | 'osa'): number {
  return editMatrix(a, b, metric)[a.length][b.length];
}
