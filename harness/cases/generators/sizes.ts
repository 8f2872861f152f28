import type { Contract, Limits } from '../../../ts-ref/reference/contract.ts';
import type { Pair } from '../../operations/distance.ts';

/** Code that is meant to have no limit is likeliest to have kept one of these. */
const USUAL: Limits = { bytes: 2 ** 14, characters: 2 ** 9, cells: 2 ** 16 };

/** The sizes to aim at, which are always finite: each limit, or else a size of the suites' own. */
export function sizesOf({ bytes, characters, cells }: Limits): Limits {
  const or = (limit: number, size: number) => (limit < Infinity ? limit : size);
  const work = or(cells, USUAL.cells);
  return {
    bytes: or(bytes, USUAL.bytes),
    characters: or(characters, Math.max(USUAL.characters, 2 * Math.ceil(Math.sqrt(work)))),
    cells: work,
  };
}

/** The greatest length at which two texts can both be, within those sizes. */
export function largestSquare(limits: Limits): number {
  const { cells, characters } = sizesOf(limits);
  return Math.min(Math.floor(Math.sqrt(cells)), characters);
}

/** Whether code that does not refuse the pair can still fill its table soon. A pile of marks may be many units. */
export function isAffordable({ a, b }: Pair, { limits, split }: Contract): boolean {
  const most = Math.max(4 * sizesOf(limits).cells, 2 ** 21);
  return a.length * b.length <= most || split(a).length * split(b).length <= most;
}
