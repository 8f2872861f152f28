import { distance } from '../../operations/distance.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { EDITS, edited, eitherWay, pairOf } from '../generators/edits.ts';
import { bothWays, pairsOf } from '../generators/enumerate.ts';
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

/** Capitals, numbers, addresses and punctuation as people type them, and words that are special to a program. */
export const typed: Suite = {
  name: 'typed',
  groups: ({ seed }) => [
    longGroup('variants', distance, () => TYPED.flatMap((row) => [...pairsOf(row)])),
    longGroup('retyped', distance, () => eitherWay(retyped(diceOf(seed)))),
    longGroup('slips', distance, () => eitherWay(slips(diceOf(seed)))),
    longGroup('runtime-words', distance, runtimeWords),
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
