/** Damerau's unrestricted distance, in which characters may be edited between two that are swapped. */
export function damerauDistance<T>(left: readonly T[], right: readonly T[]): number {
  const matrix = [Array.from({ length: right.length + 1 }, (_, j) => j)];
  const lastRows = new Map<T, number>();
  for (let i = 1; i <= left.length; i++) {
    matrix[i] = [i];
    let lastColumn = 0;
    for (let j = 1; j <= right.length; j++) {
      const [row, column] = [lastRows.get(right[j - 1]) ?? 0, lastColumn];
      const isMatch = left[i - 1] === right[j - 1];
      if (isMatch) lastColumn = j;
      matrix[i][j] = Math.min(
        matrix[i - 1][j] + 1,
        matrix[i][j - 1] + 1,
        matrix[i - 1][j - 1] + (isMatch ? 0 : 1),
        row > 0 && column > 0 ? matrix[row - 1][column - 1] + (i - row) + (j - column) - 1 : Infinity,
      );
    }
    lastRows.set(left[i - 1], i);
  }
  return matrix[left.length][right.length];
}
