import type { Contract } from '../../ts-ref/reference/contract.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { Case } from '../operations/operation.ts';
import type { Answer, Thrown } from '../protocol/answer.ts';
import { agrees } from '../run/mismatch.ts';

/** A changed contract, with room for the mistakes that no contract can express. */
export interface Model extends Contract {
  amend?(answer: number | Thrown, pair: Pair & { max?: number }, model: Model): number | Thrown;
}

/** A case, and a target's answer to it. */
export type Witness = Case & { actual: Answer };

/** A model with no limits that counts bytes could otherwise be asked for gigabytes of matrix. */
const MOST_CELLS = 2 ** 22;

/** The model's answer to a case that follows from a distance, or nothing if that would be too dear. */
export function predict(model: Model, { operation, input }: Case): Answer | undefined {
  const { a, b } = input as Pair;
  const mayBeHuge = model.limits.cells > MOST_CELLS && a.length * b.length > MOST_CELLS / 16;
  if (mayBeHuge && model.split(a).length * model.split(b).length > MOST_CELLS) return undefined;
  const found = distance.expected({ a, b }, model);
  return operation.fromDistance?.(model.amend?.(found, input as Pair, model) ?? found, input);
}

export function bearsOut(witness: Witness, predicted: Answer | undefined): boolean {
  return predicted !== undefined && agrees(witness, predicted, witness.actual);
}
