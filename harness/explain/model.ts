import type { Limits } from '../../ts-ref/reference/contract.ts';
import * as reference from '../../ts-ref/reference/distance.ts';
import { distanceAnswer, type Pair } from '../operations/distance.ts';

/** The reference's parameters, with room for the mistakes that they alone cannot express. */
export interface Model {
  split: reference.Splitter;
  limits: Limits;
  /** Changes the reference's answer. */
  amend(
    answer: ReturnType<typeof reference.distance>,
    pair: Pair,
    model: Model,
  ): ReturnType<typeof reference.distance>;
}

export const NO_LIMITS: Limits = { bytes: Infinity, characters: Infinity, cells: Infinity };

export function faithfulModel(split: reference.Splitter, limits: Limits): Model {
  return { split, limits, amend: (answer) => answer };
}

export function predict(model: Model, pair: Pair): string {
  return distanceAnswer(
    model.amend(reference.distance(pair.a, pair.b, model.split, model.limits), pair, model),
  );
}
