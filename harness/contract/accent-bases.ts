import type { AccentRule } from '../../ts-ref/reference/contract.ts';
import type { Ranges, Unicode } from '../../ts-ref/reference/unicode.ts';
import { rangesOf, scalarsIn } from './ranges.ts';

/** A rule's bases with its scripts and exceptions worked in, so that a library needs no table of scripts. */
export function accentBases({ scripts, bases, except }: AccentRule, unicode: Unicode): Ranges {
  const included = new Set(
    scalarsIn([...scripts.flatMap((script) => unicode.data.script[script] ?? []), ...bases]),
  );
  for (const scalar of scalarsIn(except)) included.delete(scalar);
  return rangesOf([...included].sort((x, y) => x - y));
}
