import { isRefusal, Thrown } from './answer.ts';

/** Renames a target's own error, such as `Fuzzy.Failure.tooLong`, by its whole name or any dotted part. */
export function renamed(error: Thrown, kindsByName: Record<string, string>): Thrown {
  const parts = error.name.split('.');
  const names = [...parts.map((_, start) => parts.slice(start).join('.')), ...parts.toReversed()];
  const mapped = names.find((name) => Object.hasOwn(kindsByName, name));
  if (mapped !== undefined) return new Thrown(kindsByName[mapped]);
  const lastPart = new Thrown(parts[parts.length - 1]);
  return isRefusal(lastPart) ? lastPart : error;
}
