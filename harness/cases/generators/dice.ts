import fc from 'fast-check';
import { sample } from './sample.ts';

const TAPE_LENGTH = 4099;

export type Dice = ReturnType<typeof diceOf>;

/** Random choices from one seeded tape: far cheaper, for long texts, than an arbitrary for each. */
export function diceOf(seed: number) {
  const tape = [...sample(fc.nat(), seed, TAPE_LENGTH)];
  let position = 0;
  const between = (first: number, last: number) =>
    first + (tape[position++ % TAPE_LENGTH] % (last - first + 1));
  const pick = <T>(items: readonly T[]) => items[between(0, items.length - 1)];
  const draw = <T>(items: readonly T[], length: number) => Array.from({ length }, () => pick(items));
  return { between, pick, draw };
}
