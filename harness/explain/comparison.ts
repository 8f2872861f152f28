import { graphemesOf } from '../../ts-ref/reference/characters.ts';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import { editMatrix } from '../../ts-ref/reference/distance.ts';
import { type Answer, errorKindOf, expectedLine, isRefusal } from '../compare/answer.ts';
import type { Case } from '../operations/operation.ts';
import type { Comparison, Edit } from '../result/result.ts';

export const NO_CASE: Comparison = {
  operation: '',
  inputs: [],
  labels: [],
  characters: [],
  options: [],
  expected: '',
  answers: {},
};

export function comparisonOf(
  { operation, input }: Case,
  answers: Record<string, Answer>,
  oracle: Contract,
): Comparison {
  const texts = operation.texts(input);
  const inputs = Object.values(texts);
  const characters = inputs.map((text) => graphemesOf(text, oracle.unicode));
  const expected = expectedLine(operation, input, oracle);
  const isDistance = inputs.length === 2 && /^\d+$/.test(expected);
  return {
    operation: operation.name,
    inputs,
    labels: Object.keys(texts),
    characters,
    options: operation.options(input),
    expected: inWords(expected),
    answers: Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, inWords(answer)])),
    edits: isDistance ? editsBetween(inputs, characters, oracle) : undefined,
  };
}

export function inWords(answer: Answer): string {
  if (typeof answer !== 'string') return answer.summary;
  return isRefusal(answer) ? (errorKindOf(answer) as string) : answer || 'an empty line';
}

/** Walks the reference's matrix back from its corner. */
function editsBetween(inputs: string[], [a, b]: string[][], { split }: Contract): Edit[] {
  const [left, right] = inputs.map((text) => split(text));
  const matrix = editMatrix(left, right, 'levenshtein');
  const edits: Edit[] = [];
  for (let [i, j] = [a.length, b.length]; i > 0 || j > 0; ) {
    // Of equally cheap steps, substitution comes last, so that more characters line up with themselves.
    if (left[i - 1] === right[j - 1]) edits.push({ kind: 'keep', a: a[--i], b: b[--j] });
    else if (j > 0 && matrix[i][j] > matrix[i][j - 1]) edits.push({ kind: 'insert', a: '', b: b[--j] });
    else if (matrix[i][j] > matrix[i - 1][j]) edits.push({ kind: 'delete', a: a[--i], b: '' });
    else edits.push({ kind: 'substitute', a: a[--i], b: b[--j] });
  }
  return edits.reverse();
}
