import { FEW_CANDIDATES } from '../operations/compared.ts';
import { type Answer, isSame, type Value } from '../protocol/answer.ts';
import type { Mismatch } from '../run/mismatch.ts';

const positions = new WeakMap<readonly string[], Map<string, number>>();

/** Where two lists first differ, counted from 0. Nothing if the answers are not both lists. */
export function firstDifference(x: Answer, y: Answer): number | undefined {
  if (!Array.isArray(x) || !Array.isArray(y)) return undefined;
  const index = x.findIndex((item, place) => place >= y.length || !isSame(item, y[place]));
  return index < 0 ? x.length : index;
}

/** What each of two lists has that the other lacks or, if they have the same, what stands where they first differ. */
export function disputed(x: Value[], y: Value[]): Value[][] {
  const lacking = (own: Value[], other: Value[]) => {
    const known = new Set<Value>(other.filter((item) => typeof item !== 'object'));
    return own.filter(
      (item) => !known.has(item) && (typeof item === 'string' || !other.some((each) => isSame(item, each))),
    );
  };
  const extras = [lacking(x, y), lacking(y, x)];
  const place = firstDifference(x, y) ?? 0;
  return extras.flat().length > 0 ? extras : [x.slice(place, place + 1), y.slice(place, place + 1)];
}

/**
 * Ever longer lists of candidates that may show why two rankings differ: each disputed one alone, the two at the first
 * place that differs, a few that either side found, and all if they are few.
 */
export function* narrowings(
  { expected, actual }: Mismatch,
  candidates: readonly string[],
): Generator<string[][]> {
  const among = (values: unknown) => mentioned(values, candidates).slice(0, FEW_CANDIDATES);
  const place = firstDifference(expected, actual);
  if (place !== undefined) {
    const [x, y] = [expected, actual] as Value[][];
    yield among(disputed(x, y)).map((text) => [text]);
    yield [among([x[place], y[place]])].filter(({ length }) => length > 1);
  }
  yield [among([expected, actual])].filter(({ length }) => length > 0);
  if (candidates.length <= FEW_CANDIDATES) yield [[...candidates]];
}

/** The candidates that stand anywhere in a value, in their own order. */
function mentioned(value: unknown, candidates: readonly string[]): string[] {
  const positionOf = positions.get(candidates) ?? new Map(candidates.map((text, index) => [text, index]));
  positions.set(candidates, positionOf);
  const found = new Set(textsIn(value).flatMap((text) => positionOf.get(text) ?? []));
  return [...found].sort((x, y) => x - y).map((index) => candidates[index]);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(textsIn);
}
