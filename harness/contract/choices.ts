import { contractOf } from '../../ts-ref/reference/characters.ts';
import type { Contract, Values } from '../../ts-ref/reference/contract.ts';
import { rememberingSplitter } from './remembering-splitter.ts';

/** What a team's own distance can be seen to follow. */
export type Choices = Pick<Values, 'metric' | 'unit' | 'limits'>;

/** The contract with these choices in place of its own. */
export function withChoices(values: Values, choices: Partial<Choices>): Contract {
  const { metric = values.metric, unit = values.unit, limits = values.limits } = choices;
  const contract = contractOf({ ...values, metric, unit, limits });
  return unit === 'grapheme' ? { ...contract, split: rememberingSplitter(values.unicode) } : contract;
}
