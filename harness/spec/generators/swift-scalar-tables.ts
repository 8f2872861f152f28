/** The expressions that make the types of swift/Sources/EditDistance/Unicode/ScalarTable.swift. */
import { CannotCheck } from '../../problem.ts';
import { packedLiteral } from './swift-literals.ts';
import { keysOf, type Mapping } from './traits.ts';

const BLOCK_SIZE = 128;
const LARGEST_VALUE = 0xffff;

export function scalarMap(mapping: Mapping): string {
  const lists = [0];
  const placeByList = new Map<string, number>();
  const places = keysOf(mapping).map((scalar): [number, number] => {
    const list = mapping[scalar];
    const place = placeByList.get(list.join()) ?? lists.length;
    if (place > LARGEST_VALUE) {
      throw new CannotCheck('The contract has more different replacements than the Swift library can hold.');
    }
    if (place === lists.length) lists.push(list.length, ...list);
    placeByList.set(list.join(), place);
    return [scalar, place];
  });
  return `ScalarMap(places: ${scalarTable(places)}, lists: NumberList(${packedLiteral(lists)}))`;
}

/** `entries` are in the order of their scalars. */
export function scalarTable(entries: [scalar: number, value: number][]): string {
  const runs: { gap: number; length: number; value: number }[] = [];
  let end = 0;
  for (const [scalar, value] of entries) {
    const last = runs.at(-1);
    if (scalar === end && last?.value === value) last.length += 1;
    else runs.push({ gap: scalar - end, length: 1, value });
    end = scalar + 1;
  }
  const blocks = new Set(entries.map(([scalar]) => Math.floor(scalar / BLOCK_SIZE)));
  const numbers = runs.flatMap(({ gap, length, value }) => [gap, length, value]);
  return `ScalarTable(blockCount: ${blocks.size + 1}, runs: ${packedLiteral(numbers)})`;
}
