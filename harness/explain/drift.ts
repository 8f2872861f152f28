import type { Contract, Limits } from '../../ts-ref/reference/contract.ts';
import * as reference from '../../ts-ref/reference/distance.ts';
import { scalarsOf, type Unicode } from '../../ts-ref/reference/unicode.ts';
import { oldLine } from '../compare/answer.ts';
import type { Pair } from '../operations/distance.ts';

/** How a target's runtime sees a pair, as its probe reports. */
export interface RuntimeView {
  areEqual: boolean;
  a: string[];
  b: string[];
}

export function parseView(answer: string): RuntimeView {
  const [equal, a, b] = answer.split('\t');
  return { areEqual: equal === '1', a: a ? a.split(' ') : [], b: b ? b.split(' ') : [] };
}

/** Whether the reference gives `actual` once it splits and compares as the runtime does. */
export function isDrift({ a, b }: Pair, actual: string, view: RuntimeView, limits: Limits): boolean {
  const answer = reference.distance(a, b, {
    split: (text: string) => (text === a ? view.a : view.b),
    limits,
  } as unknown as Contract);
  // Equivalent strings may split differently, so a correct `a == b` shortcut can give 0 for them.
  return actual === oldLine(answer) || (actual === '0' && view.areEqual && typeof answer === 'number');
}

/** A script is named only for text that is all in it: a mark on another script's letter is no word of either. */
export function scriptOf({ a, b }: Pair, unicode: Unicode): string {
  const scripts = new Set<string>();
  for (const text of [a, b]) {
    let base = 'Common';
    for (const scalar of scalarsOf(text)) {
      const script = unicode.isPictographic(scalar) ? 'Emoji' : unicode.script(scalar);
      if (script !== 'Inherited') base = script;
      // Plain ASCII is only the filler of generated cases.
      if (scalar > 0x7f && base !== 'Common' && base !== 'Unknown') scripts.add(base);
    }
  }
  return scripts.size > 1 ? 'Mixed' : ([...scripts][0] ?? 'Common');
}
