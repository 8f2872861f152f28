import type { Contract } from '../../ts-ref/reference/contract.ts';
import { withCutOffs } from '../cases/cut-offs.ts';
import { textOfBytes } from '../cases/generators/long-texts.ts';
import { largestSquare, sizesOf } from '../cases/generators/sizes.ts';
import type { Pair } from '../operations/distance.ts';
import { distance } from '../operations/distance.ts';
import { isRefusal } from '../protocol/answer.ts';
import type { Client } from '../protocol/client.ts';

/** What adds the most bytes for the fewest characters. */
export const WIDEST = { grapheme: '\u0301', scalar: '\u{1F600}', utf16: '\u6784' };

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
  await client.greet();
  const pairs = witnesses(contract).filter(
    (pair) => hasLimits || !isRefusal(distance.expected(pair, contract)),
  );
  const own = { suite: '', topic: '', operation: distance, inputs: () => pairs };
  const [{ operation, inputs }] = client.serves(distance) ? [own] : withCutOffs(own, contract);
  const cases = [...inputs()].map((input) => ({ operation, input }));
  return (await client.ask(cases)).map((actual, index) => ({ ...cases[index], actual }));
}

/** Pairs on which the known mistakes differ from the contract, and from each other. */
export function witnesses({ limits, unit }: Contract): Pair[] {
  const { bytes, characters, cells } = sizesOf(limits);
  const side = largestSquare(limits);
  const texts = [0, 1, 2].flatMap((over) => [
    textOfBytes(bytes + over, WIDEST[unit]),
    'a'.repeat(characters + over),
  ]);
  const shapes = [0, 1].map((over) => [
    'a'.repeat(side),
    'b'.repeat(Math.min(Math.floor(cells / side), characters) + over),
  ]);
  const selves = [side + 1, side + 2].map((length) => ['a'.repeat(length), 'a'.repeat(length)]);
  const partnered = texts.flatMap((text) => [
    [text, 'x'],
    ['x', text],
    [text, ''],
  ]);
  const small = SMALL.filter((pair) => unit === 'grapheme' || pair.every((text) => text.isWellFormed()));
  return [...small, ...partnered, ...shapes, ...selves].map(([a, b]) => ({ a, b }));
}
