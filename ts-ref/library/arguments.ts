/** Checks of what callers pass, since not all of them have a compiler. */

export function checkText(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw new TypeError(complaint(name, 'a string', value));
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) throw new TypeError(complaint(name, 'an object', value));
}

/** A whole number or Infinity. Without a `fallback`, it is required. */
export function countOption(name: string, value: unknown, fallback?: number, least = 0): number {
  const count = value === undefined ? fallback : value;
  if (typeof count === 'number' && count >= least && Math.floor(count) === count) return count;
  const Fault = typeof count === 'number' ? RangeError : TypeError;
  throw new Fault(complaint(name, `a whole number of ${least} or more`, count));
}

/** On by default. */
export function switchOption(name: string, value: unknown = true): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(complaint(name, 'true or false', value));
}

export function complaint(name: string, expected: string, value: unknown): string {
  return `Expected \`${name}\` to be ${expected}, got ${describe(value)}`;
}

/** Never the text itself, which may be huge or private. */
function describe(value: unknown): string {
  const type = typeof value;
  if (value === null || type === 'undefined' || type === 'number' || type === 'boolean') return String(value);
  return type === 'object' ? 'an object' : `a ${type}`;
}
