/** Loads a team's bundle, tries each call once, and says what it found in lines of JSON. The argument is a Survey. */
import { writeFileSync } from 'node:fs';
import type { Shape } from '../../../operations/call.ts';
import { type Position, positionOf } from './inspector.ts';
import { type Binding, type Loaded, load } from './load.ts';

export interface Survey {
  bundle: string;
  /** A call's bindings are in order of preference. */
  calls: { shape: Shape; bindings: Binding[] }[];
}

/** Each part is missing if the process ended or stalled before it. */
export interface Findings {
  /** What top-level code threw. */
  thrown?: CaughtError;
  /** An import that was left out, and then used. */
  needed?: string;
  exports?: Export[];
  /** By call. */
  bindings?: (Binding | null)[];
  trials?: Trial[];
}

export interface Export {
  name: string;
  kind: 'function' | 'class' | 'value';
  position?: Position;
}

export interface Trial {
  /** The `typeof` its answer. */
  gave?: string;
  thrown?: CaughtError;
}

export interface CaughtError {
  code?: unknown;
  message: string;
  stack: string;
}

const SAMPLES: Record<Shape, unknown[]> = {
  pair: ['kitten', 'sitting'],
  cutOff: ['kitten', 'sitting', 3],
  text: ['kitten'],
  search: ['kitten', ['sitting', 'kitten', 'mitten']],
};

const survey: Survey = JSON.parse(process.argv[2]);
const report = (findings: Findings) => writeFileSync(4, `${JSON.stringify(findings)}\n`);

const stopFor = (needed: string) => {
  report({ needed });
  return process.exit();
};
await load(survey.bundle, stopFor).then(examine, (error) => report({ thrown: describeError(error) }));
process.exit();

async function examine({ exports, bind }: Loaded): Promise<void> {
  const isCallable = (binding: Binding) =>
    bind(binding) !== undefined && !('export' in binding && kindOf(exports[binding.export]) === 'class');
  const bindings = survey.calls.map((call) => call.bindings.find(isCallable) ?? null);
  report({ exports: Object.entries(exports).map(describeExport), bindings });
  const trials: Trial[] = [];
  for (const [index, binding] of bindings.entries()) {
    try {
      const value = await (binding && bind(binding))?.(...SAMPLES[survey.calls[index].shape]);
      trials.push({ gave: typeof value });
    } catch (error) {
      trials.push({ thrown: describeError(error) });
    }
    report({ trials });
  }
}

function describeExport([name, value]: [string, unknown]): Export {
  const kind = kindOf(value);
  return { name, kind, position: kind === 'value' ? undefined : positionOf(value) };
}

function kindOf(value: unknown): Export['kind'] {
  if (typeof value !== 'function') return 'value';
  return /^class\b/.test(Function.prototype.toString.call(value)) ? 'class' : 'function';
}

function describeError(error: unknown): CaughtError {
  const { code, message = '', stack = '' } = Object(error);
  return { code, message: String(message), stack: String(stack) };
}
