import type { Contract } from '../../ts-ref/reference/contract.ts';
import { withCutOffs } from '../cases/cut-offs.ts';
import { limitEdges } from '../cases/generators/limit-edges.ts';
import { largestSquare, sizesOf } from '../cases/generators/sizes.ts';
import { distance, type Pair } from '../operations/distance.ts';
import type { Client } from '../protocol/client.ts';
import { isAsked } from '../run/lane.ts';

/** No known mistake changes these. Code that gets them wrong would match many mistakes by chance. */
export const CONTROLS = [
  ['kitten', 'sitting'],
  ['flaw', 'lawn'],
  ['a', 'b'],
];

const SMALL = [
  ['\u{1F4A9}', 'x'],
  ['\u{1F600}\u{1F600}', 'x'],
  ['构建', 'x'],
  ['e\u0301x', '\u00E9y'],
  ['q\u0301\u0302', 'x'],
  ['\u1EC7', 'x'],
  ['\u{1F1E8}\u{1F1F3}', 'x'],
  ['\u{1F468}\u200D\u21AE', 'x'],
  ['\u{1F468}\u200D\u2194\u0338', 'x'],
  ['x', '\u{1F468}\u200D\u21AE'.repeat(3)],
  ['x', '\u{1F468}\u200D\u2194\u0338'.repeat(3)],
  ['A', 'a'],
  ['\u0416b', '\u0436c'],
  ['\u0131', 'i'],
  ['\uFF41', 'a'],
  ['\uFB01', 'fi'],
  ['\u00E9', 'e'],
  ['\u00F1a', 'nb'],
  ['\uFEFFa', 'a'],
  ['a\uFEFF', 'a'],
  [' a', 'a'],
  ['b', 'a\n'],
  ['a\0b', 'a'],
  ['a\r\nb', 'a\nb'],
  ['x', '\0abc'],
  ['\n\nab', '\r\n\r\nba'],
  ['', '\uFEFFxy'],
  ['\uD800', '\uFFFD'],
  ['\uDC00a', '\uD800b'],
  ['ab', 'ba'],
  ['xabcdy', 'xbadcy'],
  ['CA', 'ABC'],
  ['xabcy', 'xcay'],
  ['\u212A\u{1F600}', 'K'],
  ['\u00E9\u{1F600}', 'x'],
];

/** A target's answers to the witnesses, as distances or else with cut-offs. */
export async function askWitnesses(client: Client, contract: Contract, hasLimits: boolean) {
  const pairs = witnesses(contract).filter((pair) =>
    isAsked({ limits: hasLimits }, distance.expected(pair, contract)),
  );
  await client.greet();
  const own = { suite: '', topic: '', operation: distance, inputs: () => pairs };
  const [{ operation, inputs }] = client.serves(distance) ? [own] : withCutOffs(own, contract);
  const cases = [...inputs()].map((input) => ({ operation, input }));
  return (await client.ask(cases)).map((actual, index) => ({ ...cases[index], actual }));
}

/** Pairs on which the known mistakes differ from the contract, and from each other. */
export function witnesses(contract: Contract): Pair[] {
  const sizes = sizesOf(contract.limits);
  // A limit that is one too high shows as a limit only to a pair that is two over.
  const higher = {
    bytes: sizes.bytes + 1,
    characters: sizes.characters + 1,
    cells: (largestSquare(sizes) + 1) ** 2,
  };
  return [
    ...[...SMALL, ...CONTROLS].map(([a, b]) => ({ a, b })),
    ...[sizes, higher].flatMap((limits) => limitEdges(limits, contract)),
  ].filter(({ a, b }) => contract.unit === 'grapheme' || (a.isWellFormed() && b.isWellFormed()));
}
