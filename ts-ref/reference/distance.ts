/** The contract as code. Keep it plain: every expected answer comes from here. */
import { areCounts, type Contract, type Metric, type Refusal } from './contract.ts';

export function distance(a: string, b: string, { metric, split, limits }: Contract): number | Refusal {
  if (!areCounts(limits.bytes, limits.characters, limits.cells)) return 'badOption';
  if (Buffer.byteLength(a) > limits.bytes || Buffer.byteLength(b) > limits.bytes) return 'inputLimit';
  const left = split(a);
  const right = split(b);
  if (left.length > limits.characters || right.length > limits.characters) return 'inputLimit';
  if (left.length === 0 || right.length === 0) return left.length + right.length;
  if (left.length * right.length > limits.cells) return 'workLimit';
  return editMatrix(left, right, metric)[left.length][right.length];
}

export function distanceWithin(
  a: string,
  b: string,
  max: number,
  contract: Contract,
): number | 'further' | Refusal {
  if (!areCounts(max)) return 'badOption';
  const answer = distance(a, b, contract);
  return typeof answer === 'number' && answer > max ? 'further' : answer;
}

/** `matrix[i][j]` is the distance from the first `i` of `left` to the first `j` of `right`. */
export function editMatrix<T>(left: readonly T[], right: readonly T[], metric: Metric): number[][] {
  const matrix: number[][] = [];
  for (let i = 0; i <= left.length; i++) {
    matrix[i] = new Array(right.length + 1);
    for (let j = 0; j <= right.length; j++) {
      if (i === 0 || j === 0) {
        matrix[i][j] = i + j;
      } else {
        const substitution = left[i - 1] === right[j - 1] ? 0 : 1;
        matrix[i][j] = Math.min(
          matrix[i - 1][j] + 1,
          matrix[i][j - 1] + 1,
          matrix[i - 1][j - 1] + substitution,
        );
        if (
          metric === 'osa' &&
          i > 1 &&
          j > 1 &&
          left[i - 1] === right[j - 2] &&
          left[i - 2] === right[j - 1]
        ) {
          matrix[i][j] = Math.min(matrix[i][j], matrix[i - 2][j - 2] + 1);
        }
      }
    }
  }
  return matrix;
}
