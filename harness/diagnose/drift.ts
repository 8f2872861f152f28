import type { Contract } from '../../ts-ref/reference/contract.ts';
import { scalarsOf, type Unicode } from '../../ts-ref/reference/unicode.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { Codec } from '../protocol/codec.ts';
import { EQUALITY_SHORTCUT } from '../result/result.ts';
import { agrees, type Mismatch } from '../run/mismatch.ts';
import type { Cause } from './cause.ts';
import { type Model, predict } from './model.ts';

/** How a target's runtime sees a pair. */
export interface RuntimeView {
  areEqual: boolean;
  a: string[];
  b: string[];
}

/** See "Probes" in docs/protocol.md. */
export const probe: Codec<Pair, RuntimeView> = {
  name: 'probe',
  encode: distance.encode,
  decode: distance.decode,
  write: ({ areEqual, a, b }) => [Number(areEqual), a.join(' '), b.join(' ')].join('\t'),
  read(line) {
    const [equal, a, b] = line.split('\t').map((field) => field.match(/\d+/g) ?? []);
    return { areEqual: equal[0] === '1', a: [...a], b: [...b] };
  },
};

/** A mismatch is drift if the reference gives the same once it splits and compares as the runtime does. */
export function driftOf(mismatch: Mismatch, view: RuntimeView, contract: Contract): Cause | undefined {
  const pair = mismatch.input as Pair;
  const runtime: Model = { ...contract, split: (text) => (text === pair.a ? view.a : view.b) };
  const explains = (model: Model) => {
    const predicted = predict(model, mismatch);
    return predicted !== undefined && agrees(mismatch, predicted, mismatch.actual);
  };
  if (explains(runtime)) return { kind: 'drift', name: scriptOf(pair, contract.unicode) };
  // Equivalent strings may split differently, so a correct `a == b` shortcut can give 0 for them.
  const isShortcut =
    view.areEqual && explains({ ...runtime, amend: (answer) => (typeof answer === 'number' ? 0 : answer) });
  return isShortcut ? { kind: 'drift', name: EQUALITY_SHORTCUT } : undefined;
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
