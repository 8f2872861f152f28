import type { Pair } from '../../operations/distance.ts';
import { pairOf } from '../generators/edits.ts';
import { range } from '../generators/enumerate.ts';
import { PAIR_CHANGES } from './pair-changes.ts';
import { LONGEST_BRED } from './samples.ts';
import type { Sides, Stock } from './stock.ts';
import { TEXT_CHANGES } from './text-changes.ts';

const STEPS = 8;
const GROWTH = 80;

const sizeOf = ([a, b]: Sides) => a.length + b.length;

/** Most steps change the case before them, as typing does, so that what a call leaves behind is tried too. */
export function* walk(start: Sides, stock: Stock): Generator<Pair> {
  let sides = start;
  yield pairOf(...start);
  for (const _ of range(1, STEPS)) {
    // Long cases are dear, so a walk that has grown goes back to its start sooner.
    const hasGrown = sizeOf(sides) > sizeOf(start) + GROWTH;
    const goesBack = stock.between(0, 3) < (hasGrown ? 3 : 1) || sizeOf(sides) > LONGEST_BRED;
    sides = changed(goesBack ? start : sides, stock);
    yield pairOf(...sides);
  }
}

/** One random change: of one text, of a copy that then stands for the other text, or of both. */
function changed(sides: Sides, stock: Stock): Sides {
  const { between, pick } = stock;
  const isTurned = between(0, 1) === 1;
  const [a, b] = isTurned ? sides.toReversed() : sides;
  const way = between(1, 5);
  const result =
    way <= 2 ? pick(PAIR_CHANGES)([a, b], stock) : [a, pick(TEXT_CHANGES)(way === 3 ? a : b, stock)];
  return (isTurned ? result.toReversed() : result) as Sides;
}
