/** Serves calls into a team's bundle. The argument is a Plan, as JSON. */
import type { Shape } from '../../../operations/call.ts';
import { decodeText } from '../../../protocol/wire.ts';
import { distanceAnswer, errorAnswer, jsonAnswer } from './answers.ts';
import { type Binding, type Callable, load } from './load.ts';
import { serve } from './transport.ts';

export interface Plan {
  bundle: string;
  calls: { operation: string; shape: Shape; binding: Binding }[];
}

const plan: Plan = JSON.parse(process.argv[2]);
const { bind } = await load(plan.bundle, (specifier) => {
  console.error(new Error(`The call needs '${specifier}', which cannot be loaded here.`));
  process.exit(1);
});

let candidates: string[] = [];

const CALLERS: Record<Shape, (call: Callable, fields: string[]) => unknown> = {
  pair: (call, fields) => call(decodeText(fields[0]), decodeText(fields[1])),
  cutOff: (call, fields) => call(decodeText(fields[0]), decodeText(fields[1]), Number(fields[2])),
  text: (call, fields) => call(decodeText(fields[0])),
  // A copy, since a ranking may well sort the list in place.
  search: (call, fields) => call(decodeText(fields[0]), candidates.slice()),
};

const answerers = new Map(plan.calls.map((call) => [call.operation, answererOf(call)]));

serve([...answerers.keys()], (operation, fields) => {
  const answer = answerers.get(operation);
  if (answer) return answer(fields);
  if (operation !== 'candidates') throw new Error(`There is no operation ${operation}.`);
  candidates = fields.map(decodeText);
  return String(candidates.length);
});

function answererOf({ operation, shape, binding }: Plan['calls'][number]) {
  const call = bind(binding) as Callable;
  const callWith = CALLERS[shape];
  const write = operation === 'distance' ? distanceAnswer : jsonAnswer;
  return (fields: string[]) => {
    try {
      const value = callWith(call, fields);
      return isThenable(value) ? Promise.resolve(value).then(write).catch(errorAnswer) : write(value);
    } catch (error) {
      return errorAnswer(error);
    }
  };
}

function isThenable(value: unknown): boolean {
  return typeof value === 'object' && typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
