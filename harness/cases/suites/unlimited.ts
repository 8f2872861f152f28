import type { Limits } from '../../../ts-ref/reference/contract.ts';
import { distance } from '../../operations/distance.ts';
import { unlimited } from '../../operations/unlimited.ts';
import { bothWays } from '../generators/enumerate.ts';
import { textOfBytes } from '../generators/long-texts.ts';
import { longGroup, type Suite } from '../suite.ts';

/** Code with no limits must fill a whole table for these, so they are few and mostly narrow. */
const LONGEST_SQUARE = 520;
const LONGEST_NARROW = 20_000;

/** For code that is not held to the limits: the pairs that it answers where the contract refuses. */
export const pastLimits: Suite = {
  name: 'past-limits',
  groups: ({ contract: { limits } }) => [
    { ...longGroup('pairs', unlimited(distance), () => pairs(limits)), isPastLimits: true },
  ],
};

function* pairs({ bytes, characters, cells }: Limits) {
  const side = Math.floor(Math.sqrt(cells));
  for (const length of [...past(side), side + 44].filter((length) => length <= LONGEST_SQUARE)) {
    const text = 'a'.repeat(length);
    yield { a: text, b: text };
    yield { a: text, b: `${text.slice(1)}b` };
    yield { a: `<${text}`, b: 'b'.repeat(length) };
  }
  for (const length of [...past(characters), bytes + 1].filter((length) => length <= LONGEST_NARROW)) {
    yield* bothWays(`${'a'.repeat(length - 1)}b`, 'xb');
  }
  for (const size of past(bytes).filter(Number.isFinite))
    yield* bothWays(`${textOfBytes(size, '\u0301')}b`, 'xb');
}

/** Just past a limit, and just past the next two powers of two, where a buffer might end. */
function past(limit: number): number[] {
  const power = 2 ** Math.ceil(Math.log2(limit + 1));
  return [limit + 1, power + 1, 2 * power + 1];
}
