import type { Contract } from '../../ts-ref/reference/contract.ts';
import { editMatrix } from '../../ts-ref/reference/distance.ts';
import { type Case, isContractCase } from '../operations/operation.ts';
import { type Answer, isRefusal, Thrown, Trouble } from '../protocol/answer.ts';
import { Garbled } from '../protocol/codec.ts';
import type { Edit, ShownCase } from '../result/result.ts';

export const NO_CASE: ShownCase = {
  operation: '',
  inputs: [],
  labels: [],
  characters: [],
  options: [],
  expected: '',
  answers: {},
};

/** A case with the reference's answer and each target's, as a result holds it. */
export function showCase(
  found: Case & { expected: Answer },
  answers: Record<string, Answer>,
  contract: Contract,
): ShownCase {
  const { operation, input, expected } = found;
  const texts = operation.texts(input);
  const inputs = Object.values(texts);
  const isDistance = isContractCase(found) && inputs.length === 2 && typeof expected === 'number';
  return {
    operation: operation.name,
    inputs,
    labels: Object.keys(texts),
    characters: inputs.map(contract.characters),
    options: operation.options(input),
    expected: inWords(found, expected),
    answers: Object.fromEntries(
      Object.entries(answers).map(([name, answer]) => [name, inWords(found, answer)]),
    ),
    edits: isDistance ? editsBetween(inputs, contract) : undefined,
  };
}

export function inWords({ operation }: Case, answer: Answer): string {
  if (answer instanceof Trouble) return answer.summary;
  if (answer instanceof Garbled) return answer.line || 'an empty line';
  if (isRefusal(answer)) return answer.name;
  return answer instanceof Thrown ? `error ${(answer as Thrown).name}` : operation.write(answer);
}

/** Walks the reference's matrix back from its corner. */
function editsBetween(inputs: string[], contract: Contract): Edit[] {
  const [a, b] = inputs.map(contract.characters);
  const [left, right] = inputs.map(contract.split);
  const matrix = editMatrix(left, right, contract.metric);
  const edits: Edit[] = [];
  for (let [i, j] = [a.length, b.length]; i > 0 || j > 0; ) {
    const isSwap =
      contract.metric === 'osa' &&
      i > 1 &&
      j > 1 &&
      left[i - 1] === right[j - 2] &&
      left[i - 2] === right[j - 1];
    // Of equally cheap steps, substitution comes last, so that more characters line up with themselves.
    if (left[i - 1] === right[j - 1]) edits.push({ kind: 'keep', a: a[--i], b: b[--j] });
    else if (isSwap && matrix[i][j] > matrix[i - 2][j - 2]) {
      [i, j] = [i - 2, j - 2];
      edits.push({ kind: 'swap', a: a[i] + a[i + 1], b: b[j] + b[j + 1] });
    } else if (j > 0 && matrix[i][j] > matrix[i][j - 1]) edits.push({ kind: 'insert', a: '', b: b[--j] });
    else if (matrix[i][j] > matrix[i - 1][j]) edits.push({ kind: 'delete', a: a[--i], b: '' });
    else edits.push({ kind: 'substitute', a: a[--i], b: b[--j] });
  }
  return edits.reverse();
}
