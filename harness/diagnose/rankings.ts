import { type Answer, isSame, type Value } from '../protocol/answer.ts';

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

/** Every text in a value, however deep. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(textsIn);
}
