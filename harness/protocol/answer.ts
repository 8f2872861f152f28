import type { Refusal } from '../../ts-ref/reference/contract.ts';

/** What came of one case. */
export type Answer = Value | Thrown | Trouble;

/** Whatever JSON can hold. */
export type Value = null | boolean | number | string | object;

/** An error in place of a value: one of the contract's refusals, or else the target's own. */
export class Thrown {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/** What a process did in place of answering. */
export class Trouble {
  readonly kind: 'crash' | 'hang' | 'memory' | 'protocol';
  /** In words: `ended with SIGILL`. */
  readonly summary: string;
  readonly log: string;

  constructor(kind: Trouble['kind'], summary: string, log: string) {
    this.kind = kind;
    this.summary = summary;
    this.log = log;
  }
}

export const REFUSALS = ['inputLimit', 'workLimit', 'badOption'] as const satisfies Refusal[];

export function isRefusal(answer: Answer): answer is Thrown & { name: Refusal } {
  return answer instanceof Thrown && REFUSALS.includes(answer.name as Refusal);
}

/** The reference gives a refusal as its name. */
export function orThrown<Result>(result: Result | Refusal): Result | Thrown {
  return REFUSALS.includes(result as Refusal) ? new Thrown(result as Refusal) : (result as Result);
}

/** Two fractions may differ by this share of the larger, or of 1. That allows for `Float` on one side. */
const TOLERANCE = 1e-6;

/** Text is compared scalar by scalar, and an absent field is the same as a null one. Trouble equals nothing. */
export function isSame(x: Answer | undefined, y: Answer | undefined): boolean {
  if (x instanceof Trouble || y instanceof Trouble) return false;
  if ((x ?? null) === (y ?? null)) return true;
  if (typeof x === 'number' && typeof y === 'number') return isClose(x, y);
  if (typeof x !== 'object' || typeof y !== 'object' || !x || !y) return false;
  if (Object.getPrototypeOf(x) !== Object.getPrototypeOf(y)) return false;
  if (Array.isArray(x) && Array.isArray(y)) {
    return x.length === y.length && x.every((item, index) => isSame(item, y[index]));
  }
  return Object.keys({ ...x, ...y }).every((key) => isSame(Reflect.get(x, key), Reflect.get(y, key)));
}

function isClose(x: number, y: number): boolean {
  if (!Number.isFinite(x - y) || (Number.isInteger(x) && Number.isInteger(y))) return false;
  return Math.abs(x - y) <= TOLERANCE * Math.max(1, Math.abs(x), Math.abs(y));
}
