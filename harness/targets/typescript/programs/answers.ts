/** What a team's function gave or threw, as one line. */
import { inspect } from 'node:util';

/** JSON that keeps what `JSON.stringify` loses: infinities, NaN, big integers, absent values, maps and sets. */
export function jsonAnswer(value: unknown): string {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'boolean' || typeof value === 'bigint') return String(value);
  if (typeof value === 'number') {
    if (Number.isFinite(value)) return String(value);
    return Number.isNaN(value) ? '"NaN"' : `${value < 0 ? '-' : ''}1e999`;
  }
  if (typeof value !== 'object' || value instanceof Promise) {
    throw new TypeError(`The answer holds ${describeValue(value)}, which cannot be compared.`);
  }
  if ('toJSON' in value && typeof value.toJSON === 'function') return jsonAnswer(value.toJSON());
  if (value instanceof Map) return record([...value]);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, jsonAnswer)}]`;
  const entries = Object.entries(value);
  const { name = 'Object' } = Object.getPrototypeOf(value)?.constructor ?? {};
  if (entries.length === 0 && name !== 'Object')
    throw new TypeError(
      `The answer holds a ${name} with no public fields. Have the call pick out what to compare.`,
    );
  return record(entries);
}

/** Only a number is a distance. Anything else is put in words, which match no expected answer. */
export function distanceAnswer(value: unknown): string {
  return typeof value === 'number' ? String(value) : oneLine(describeValue(value));
}

export function errorAnswer(error: unknown): string {
  const { kind, code, name, message } = Object(error);
  // The language's own names say little: a team throws RangeError for both limits.
  const ownName = /^(Range|Type|Reference|Syntax)?Error$/.test(name) ? undefined : name;
  const label =
    [kind, code, ownName, message, name].find((label) => label !== undefined && label !== '') ?? error;
  return `error ${oneLine(typeof label === 'string' ? label : inspect(label))}`;
}

function record(entries: [unknown, unknown][]): string {
  return `{${entries.map(([key, value]) => `${JSON.stringify(String(key))}:${jsonAnswer(value)}`)}}`;
}

function describeValue(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  return value === undefined || value === null ? String(value) : `the ${typeof value} ${inspect(value)}`;
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 200);
}
