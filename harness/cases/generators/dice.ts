import fc from 'fast-check';
import { sample } from './sample.ts';

/** Two primes, so that the two tapes line up again only after four million choices. */
const TAPES = [2053, 2039];

export type Dice = ReturnType<typeof diceOf>;

/** Random choices from two seeded tapes: far cheaper, for long texts, than an arbitrary for each. */
export function diceOf(seed: number) {
  const numbers = [...sample(fc.nat(), seed, TAPES[0] + TAPES[1])];
  let position = 0;
  const next = () => numbers[position % TAPES[0]] ^ numbers[TAPES[0] + (position++ % TAPES[1])];
  const between = (first: number, last: number) => first + (next() % (last - first + 1));
  const pick = <T>(items: readonly T[]) => items[between(0, items.length - 1)];
  const draw = <T>(items: readonly T[], length: number) => Array.from({ length }, () => pick(items));
  return { between, pick, draw };
}
