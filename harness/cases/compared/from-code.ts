import type { Shape } from '../../operations/call.ts';
import type { Arguments } from '../../operations/compared.ts';
import { range, spread } from '../generators/enumerate.ts';
import type { Literals } from '../literals.ts';
import { withMaxima } from './groups.ts';
import { originOf } from './origin.ts';

/** Not one of the team's texts, so that these cases stay the same as rows come and go. */
const WORD = 'garden';
/** What code may name by a class, such as `\d`, and a small sample of data may lack. */
const COMMON = ['7', "'", '\u2019', '-', '.'];
/** Marks and controls are left out: set loose in a word, they are not what anyone types. */
const TYPABLE = /^[\p{L}\p{N}\p{P}\p{S} ][\p{L}\p{M}\p{N}\p{P}\p{S} ]{0,39}$/u;
const MOST = { texts: 200, repeats: 8, length: 128 };

/** Cases for rules that the data may not touch: the strings in either side's code, and lengths around its numbers. */
export function* fromCode(literals: Literals, shape: Shape): Generator<Arguments> {
  const families = [
    ...textsIn(literals).map(pairsWith),
    ...neighboursIn(literals).map((pair) => [pair]),
    ...lengthsIn(literals).map(pairsOfLength),
  ];
  for (const pairs of families) {
    const origin = originOf(pairs);
    const cases = pairs.map((texts) => ({ texts, origin }));
    if (shape === 'pair') yield* cases;
    if (shape === 'cutOff') yield* withMaxima(cases);
    if (shape === 'text') yield* pairs.map(([a]) => ({ texts: [a], origin }));
    if (shape === 'search') yield* pairs.map(([a, b]) => ({ texts: [a], candidates: [b], origin }));
  }
}

function textsIn({ texts, ranges }: Literals): string[] {
  const firsts = ranges.flatMap(([first]) =>
    first >= 0 && first <= 0xffff ? String.fromCharCode(first) : [],
  );
  const typable = [...texts, ...firsts].filter((text) => TYPABLE.test(text));
  return [...new Set([...COMMON, ...spread([...new Set(typable)], MOST.texts)])];
}

/** A string is often followed by its replacement. One letter for another shows only when the two meet. */
function neighboursIn({ texts }: Literals): string[][] {
  const pairs = texts.slice(1).map((text, index) => [texts[index], text]);
  const typable = pairs.filter((pair) => pair.every((text) => TYPABLE.test(text)));
  return spread(typable, MOST.texts).map((pair) => pair.map((text) => text.repeat(4)));
}

function lengthsIn({ numbers }: Literals): number[] {
  const around = numbers.filter(Number.isInteger).flatMap((number) => [number - 1, number, number + 1]);
  return [...new Set([...range(1, 4), ...around])].filter((length) => length > 0 && length <= MOST.length);
}

/** The text in each part of a word, and ever more of it, so that one side crosses a threshold first. */
function pairsWith(text: string): string[][] {
  const placed = [text + WORD, `${text} ${WORD}`, WORD.slice(0, 3) + text + WORD.slice(3), `${WORD} ${text}`];
  const repeated = range(1, MOST.repeats).map((count) => WORD + text.repeat(count));
  return [...placed, ...repeated].map((query) => [query, WORD]);
}

/** A match and a near miss, which a side with a shortest or a longest query treats differently. */
function pairsOfLength(length: number): string[][] {
  const text = ''.padEnd(length, WORD);
  return [text, `${text.slice(0, -1)}x`].map((query) => [query, text]);
}
