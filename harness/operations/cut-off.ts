import { type Answer, isSame, Thrown } from '../protocol/answer.ts';
import { distance } from './distance.ts';
import type { ContractOperation } from './operation.ts';
import { type CutOffPair, within } from './within.ts';

/** A team's own cut-off form, which has its own way to say "further". */
export const cutOff: ContractOperation<CutOffPair, number | 'further'> = {
  ...within,
  name: 'cutOff',
  encode: (input) => `${distance.encode(input)}\t${input.max}`,
  decode: (fields) => ({ ...distance.decode(fields), max: Number(fields[2]) }),
  read: JSON.parse,
  fromDistance: (found, { max }) => (found instanceof Thrown || found <= max ? found : 'further'),
  means: (actual, expected, { max }) =>
    actual === true ? typeof expected === 'number' : isSame(readCutOff(actual, max), expected),
  rule: undefined,
};

/** Anything over the maximum, negative, absent or false means "further". */
export function readCutOff(answer: Answer, max: number): Answer {
  const isFurther =
    typeof answer === 'number' ? answer > max || answer < 0 : answer === null || answer === false;
  return isFurther ? 'further' : answer;
}
