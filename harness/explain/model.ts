import type { Contract, Limits } from '../../ts-ref/reference/contract.ts';
import * as reference from '../../ts-ref/reference/distance.ts';
import { oldLine } from '../compare/answer.ts';
import type { Pair } from '../operations/distance.ts';

/** The reference's parameters, with room for the mistakes that they alone cannot express. */
export interface Model {
  split: Contract['split'];
  limits: Limits;
  /** Changes the reference's answer. */
  amend(
    answer: ReturnType<typeof reference.distance>,
    pair: Pair,
    model: Model,
  ): ReturnType<typeof reference.distance>;
}

export const NO_LIMITS: Limits = { bytes: Infinity, characters: Infinity, cells: Infinity };

/** A model with no limits that counts bytes could otherwise be asked for gigabytes of matrix. */
const MOST_CELLS = 2 ** 22;

export function faithfulModel(split: Contract['split'], limits: Limits): Model {
  return { split, limits, amend: (answer) => answer };
}

/** The model's answer, or nothing if that would be too dear. */
export function predict(model: Model, pair: Pair): string | undefined {
  const { a, b } = pair;
  const mayBeHuge = model.limits.cells > MOST_CELLS && a.length * b.length > MOST_CELLS / 16;
  if (mayBeHuge && model.split(a).length * model.split(b).length > MOST_CELLS) return undefined;
  return oldLine(model.amend(reference.distance(a, b, model as unknown as Contract), pair, model));
}
