import type { Limits } from '../../ts-ref/reference/contract.ts';
import type { RuleName } from '../contract/rules.ts';
import { anywhere, type Cures } from './cures.ts';
import type { Model } from './model.ts';

/** A known way to get the distance wrong. */
export interface Mistake {
  cause: string;
  rule: RuleName;
  cures: Cures;
  apply(model: Model): Model;
}

/** One that changes these values of the model. */
export function choosing(what: string, rule: RuleName, cures: Cures, values: Partial<Model>): Mistake {
  return mistake(what, rule, cures, (model) => ({ ...model, ...values }));
}

export function limit(what: string, rule: RuleName, name: keyof Limits, excess: number): Mistake {
  const cure = `Refuse what is over limits.${name} in the contract, and nothing else.`;
  return mistake(what, rule, anywhere(cure), (model) => ({
    ...model,
    limits: { ...model.limits, [name]: model.limits[name] + excess },
  }));
}

const MOVE_OUT = anywhere(
  'Move that step out of the distance, into its caller; `edit-parity compare` can check the caller.',
);

export function cleaning(
  what: string,
  rule: RuleName,
  clean: (text: string) => string,
  cures = MOVE_OUT,
): Mistake {
  return mistake(what, rule, cures, (model) => ({
    ...model,
    split: (text) => model.split(clean(text)),
  }));
}

export function amending(
  what: string,
  rule: RuleName,
  cure: string,
  amend: Required<Model>['amend'],
): Mistake {
  return mistake(what, rule, anywhere(cure), (model) => ({
    ...model,
    amend: (answer, pair, final) => amend(model.amend?.(answer, pair, final) ?? answer, pair, final),
  }));
}

function mistake(what: string, rule: RuleName, cures: Cures, apply: Mistake['apply']): Mistake {
  return { cause: `The answer is what ${what} gives.`, rule, cures, apply };
}
