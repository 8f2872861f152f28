/** Serves `distance` from a user's module. The arguments are its URL and, perhaps, an export's name. */
import { inspect } from 'node:util';
import { distance } from '../../../operations/distance.ts';
import { findExport } from './exports.ts';
import { serve } from './transport.ts';

// Unless writes block, Node queues what it cannot print yet: without end, and lost in a crash.
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, '_handle')?.setBlocking(true);

const [url, name] = process.argv.slice(2);
const measure = findExport(await import(url), name) as (a: string, b: string) => unknown;

serve([distance.name], (_, fields) => {
  const { a, b } = distance.decode(fields);
  try {
    const result = measure(a, b);
    return typeof result === 'number' ? String(result) : oneLine(describeValue(result));
  } catch (error) {
    return `error ${oneLine(nameOf(error))}`;
  }
});

function describeValue(value: unknown): string {
  if (value instanceof Promise) {
    value.catch(() => {});
    return 'a promise';
  }
  return value === undefined || value === null ? String(value) : `the ${typeof value} ${inspect(value)}`;
}

function nameOf(error: unknown): string {
  const { kind, code, name, message } = Object(error);
  // The language's own names say little: a team throws RangeError for both limits.
  const ownName = /^(Range|Type|Reference|Syntax)?Error$/.test(name) ? undefined : name;
  const label =
    [kind, code, ownName, message, name].find((label) => label !== undefined && label !== '') ?? error;
  return typeof label === 'string' ? label : inspect(label);
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 200);
}
