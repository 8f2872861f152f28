import type { Shape } from '../../../operations/call.ts';
import { decodeText } from '../../../protocol/wire.ts';
import { distanceAnswer, errorAnswer, jsonAnswer } from './answers.ts';
import { startCase } from './branches.ts';
import { type Binding, type Callable, type Loaded, load } from './load.ts';
import { serve } from './transport.ts';

/** What a serving program is started with, as JSON. */
export interface Plan {
  bundle: string;
  calls: { operation: string; shape: Shape; binding: Binding }[];
}

export type Answerer = (fields: string[]) => string | Promise<string>;

let candidates: string[] = [];

const CALLERS: Record<Shape, (call: Callable, fields: string[]) => unknown> = {
  pair: (call, fields) => call(decodeText(fields[0]), decodeText(fields[1])),
  cutOff: (call, fields) => call(decodeText(fields[0]), decodeText(fields[1]), Number(fields[2])),
  text: (call, fields) => call(decodeText(fields[0])),
  // A copy, since a ranking may well sort the list in place.
  search: (call, fields) => call(decodeText(fields[0]), candidates.slice()),
};

export function loadPlan({ bundle }: Plan): Promise<Loaded> {
  return load(bundle, (specifier) =>
    stop(new Error(`The call needs '${specifier}', which cannot be loaded here.`)),
  );
}

/** By operation. */
export function callAnswerers({ calls }: Plan, { bind }: Loaded): [string, Answerer][] {
  return calls.map(({ operation, shape, binding }) => {
    const call = bind(binding) as Callable;
    const callWith = CALLERS[shape];
    const write = operation === 'distance' ? distanceAnswer : jsonOrStop;
    const answer: Answerer = (fields) => {
      startCase();
      try {
        const value = callWith(call, fields);
        return isThenable(value) ? Promise.resolve(value).then(write).catch(errorAnswer) : write(value);
      } catch (error) {
        return errorAnswer(error);
      }
    };
    return [operation, answer];
  });
}

/** Of two answerers for one operation, the later is used. */
export function serveAnswerers(entries: [string, Answerer][]): void {
  const answerers = new Map(entries);
  serve([...answerers.keys()], (operation, fields) => {
    const answer = answerers.get(operation);
    if (answer) return answer(fields);
    if (operation !== 'candidates') throw new Error(`There is no operation ${operation}.`);
    candidates = fields.map(decodeText);
    return String(candidates.length);
  });
}

/** As an error, an answer that cannot be read would agree with another target's. */
function jsonOrStop(value: unknown): string {
  try {
    return jsonAnswer(value);
  } catch (error) {
    return stop(error);
  }
}

function stop(error: unknown): never {
  console.error(error);
  process.exit(1);
}

function isThenable(value: unknown): boolean {
  return typeof value === 'object' && typeof (value as PromiseLike<unknown> | null)?.then === 'function';
}
