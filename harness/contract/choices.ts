import { contractOf } from '../../ts-ref/reference/characters.ts';
import type { Contract, Values } from '../../ts-ref/reference/contract.ts';
import { rememberingSplitter } from './remembering-splitter.ts';

/** What a team's own distance can be seen to follow. */
export const CHOICES = ['metric', 'unit', 'limits'] as const;
export type Choices = Pick<Values, (typeof CHOICES)[number]>;

/** The contract with these choices in place of its own. */
export function withChoices(values: Values, choices: Partial<Choices>): Contract {
  const { metric = values.metric, unit = values.unit, limits = values.limits } = choices;
  const contract = contractOf({ ...values, metric, unit, limits });
  return unit === 'grapheme' ? { ...contract, split: rememberingSplitter(values.unicode) } : contract;
}

/** One choice as a line of contract.yaml. */
export function choiceLine(key: keyof Choices, choices: Choices): string {
  if (key !== 'limits') return `${key}: ${choices[key]}`;
  const set = (['bytes', 'characters', 'cells'] as const).filter((name) => choices.limits[name] < Infinity);
  return `limits: ${set.length > 0 ? `{ ${set.map((name) => `${name}: ${choices.limits[name]}`).join(', ')} }` : 'none'}`;
}
