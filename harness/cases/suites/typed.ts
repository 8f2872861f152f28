import { distance } from '../../operations/distance.ts';
import { LOWER_CASE } from '../generators/alphabets.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { EDITS, edited, eitherWay, pairOf } from '../generators/edits.ts';
import { bothWays, pairsOf, range } from '../generators/enumerate.ts';
import {
  asTwins,
  HASH_TWINS,
  MULTIPLIERS,
  multipliedTwins,
  thueMorseTwins,
} from '../generators/hash-twins.ts';
import { RETYPINGS, respacings } from '../generators/retyping.ts';
import { RUNTIME_WORDS, TYPED } from '../generators/typed-texts.ts';
import { longGroup, type Suite } from '../suite.ts';

const SEPARATORS = [...' \t\n.,;:/\\|-_@#&+=?\u00B7\u3001\u3002', '\r\n', ', ', '. ', ' - ', '\n\n'];
const COMPANIONS = ['\u00E9', 'e\u0301', '\u2019', '\u0436', '\u6784', '\u{1F600}'];

/** Capitals, numbers, addresses and punctuation as people type them, and words that are special to a program. */
export const typed: Suite = {
  name: 'typed',
  groups: ({ seed }) => [
    longGroup('variants', distance, () => TYPED.flatMap((row) => [...pairsOf(row)])),
    longGroup('retyped', distance, () => eitherWay(retyped(diceOf(seed)))),
    longGroup('slips', distance, () => eitherWay(slips(diceOf(seed)))),
    longGroup('pieces', distance, () => eitherWay(pieces(diceOf(seed)))),
    longGroup('runtime-words', distance, runtimeWords),
    longGroup('in-company', distance, () => eitherWay(inCompany())),
    longGroup('hash-twins', distance, hashTwins),
  ],
};

function* retyped(dice: Dice) {
  for (const a of TYPED.flat()) {
    const others = new Set([...RETYPINGS.map((retype) => retype(a)), ...respacings([...a], dice)]);
    for (const b of others) yield { a, b };
  }
}

/** Each slip at each place. */
function* slips({ pick }: Dice) {
  for (const [text] of TYPED) {
    const letters = [...text];
    for (const at of letters.keys()) {
      for (const edit of EDITS) yield pairOf(letters, edited(letters, edit, at, pick(letters)));
    }
  }
}

/** Code that cuts both texts at a separator, and adds up the pieces, is wrong when they fall out of step. */
function* pieces({ between, draw }: Dice) {
  for (const separator of SEPARATORS) {
    for (const count of [2, 3, 4, 6, 9]) {
      for (const pool of [LOWER_CASE, [...'0123456789']]) {
        const parts = range(0, count).map(() => draw(pool, between(2, 4)).join(''));
        const a = parts.slice(0, -1).join(separator);
        for (const others of [parts, parts.slice(1), [parts[count], ...parts.slice(0, -2)]])
          yield { a, b: others.join(separator) };
      }
    }
  }
}

/** One character from outside ASCII sends the whole text down another path. */
function* inCompany() {
  for (const companion of COMPANIONS) {
    for (const word of RUNTIME_WORDS) yield { a: `${word} ${companion}`, b: word };
    for (const [a, b] of TYPED) yield { a: `${companion} ${a}`, b: `${companion} ${b}` };
  }
}

/** Whole, as one word of several, and cut in two, since a key may be a text, a word or the two texts joined. */
function* runtimeWords() {
  yield* pairsOf(RUNTIME_WORDS);
  for (const word of RUNTIME_WORDS) {
    for (const other of ['', 'a', `${word}s`, word.slice(1)]) yield* bothWays(word, other);
    yield* bothWays(`the ${word} is`, `a ${word} was`);
    yield* bothWays(`a${word}b`, word);
    for (const cut of [1, word.length >> 1]) yield { a: word.slice(0, cut), b: word.slice(cut) };
  }
}

function hashTwins() {
  const found = Object.values(HASH_TWINS).flatMap((twins) => twins.map(([a, b]) => ({ a, b })));
  const multiplied = MULTIPLIERS.flatMap(multipliedTwins);
  const inWords = multiplied.map(({ a, b }) => ({
    a: `a rather long ${a} name`,
    b: `a rather long ${b} name`,
  }));
  return [...found, ...multiplied, ...inWords, thueMorseTwins()].flatMap(asTwins);
}
