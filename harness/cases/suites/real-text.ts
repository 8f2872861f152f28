import { graphemesOf } from '../../../ts-ref/reference/characters.ts';
import { scalarsOf, textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { distance } from '../../operations/distance.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { eitherWay, mistyped, pairOf } from '../generators/edits.ts';
import { bothWays, pairsOf, range } from '../generators/enumerate.ts';
import { blocks, realTexts } from '../generators/real-text.ts';
import { buried, repertoires } from '../generators/repertoire.ts';
import { respacings } from '../generators/retyping.ts';
import { isPlain } from '../generators/scalars.ts';
import { composed, decomposed } from '../generators/texts.ts';
import { longGroup, type Suite } from '../suite.ts';

/** Every length that a name has, and then one past each size at which code changes its method. */
const LENGTHS = [...range(1, 40), 49, 65, 101, 129];

/** Real words and phrases, and texts that stay in one script or block, as a fast path asks. */
export const realText: Suite = {
  name: 'real-text',
  groups: ({ seed, contract: { unicode } }) => [
    longGroup('words', distance, () => eitherWay(words(unicode, diceOf(seed)))),
    longGroup('phrases', distance, () => eitherWay(phrases(unicode, diceOf(seed)))),
    longGroup('one-script', distance, () => eitherWay(oneScript(unicode, diceOf(seed)))),
    longGroup('two-scripts', distance, () => twoScripts(unicode, diceOf(seed))),
    longGroup('one-block', distance, () => eitherWay(oneBlock(unicode, diceOf(seed)))),
  ],
};

function* words(unicode: Unicode, dice: Dice) {
  for (const { words } of realTexts()) {
    for (const [index, word] of words.entries()) {
      // A key that is missed or hit twice is a scalar, which may be part of a character.
      const letters = index % 2 === 0 ? [...word] : graphemesOf(word, unicode);
      yield pairOf(letters, mistyped(letters, dice));
      const respelt = decomposed(word, unicode);
      yield { a: word, b: respelt === word ? dice.pick(words) : respelt };
    }
  }
}

function* phrases(unicode: Unicode, dice: Dice) {
  for (const { phrases } of realTexts()) {
    for (const phrase of phrases) {
      const letters = graphemesOf(phrase, unicode);
      yield { a: phrase, b: decomposed(mistyped(mistyped(letters, dice), dice).join(''), unicode) };
      yield { a: phrase, b: letters.slice(0, dice.between(1, letters.length)).join('') };
      yield { a: phrase, b: dice.pick(phrases) };
      for (const b of dice.draw(respacings(letters, dice), 2)) yield { a: phrase, b };
    }
  }
}

/** Words run together, with no space or digit to take a text out of its script. */
function* oneScript(unicode: Unicode, dice: Dice) {
  for (const { script, words } of realTexts()) {
    const isInScript = (letter: string) => unicode.script(scalarsOf(letter)[0]) === script;
    const prose = graphemesOf(composed(words.slice(0, 80).join(''), unicode), unicode).filter(isInScript);
    const respelt = prose.filter((letter) => decomposed(letter, unicode) !== letter);
    const passage = (length: number) => {
      const start = dice.between(0, Math.max(0, prose.length - length));
      return prose.slice(start, start + length);
    };
    for (const length of LENGTHS) {
      const letters = passage(length);
      yield pairOf(letters, mistyped(letters, dice));
      yield pairOf(letters, passage(dice.between(1, length)));
      if (respelt.length === 0) continue;
      const text = letters.with(dice.between(0, letters.length - 1), dice.pick(respelt)).join('');
      yield { a: text, b: decomposed(text, unicode) };
    }
  }
}

/** A query typed on the wrong keyboard shares only its spaces. Sister scripts have like letters and digits at like places. */
function* twoScripts(unicode: Unicode, { draw }: Dice) {
  const phrases = () => realTexts().map(({ words }) => draw(words, 2).join(' '));
  yield* pairsOf(phrases());
  for (const phrase of range(1, 8).flatMap(phrases)) yield* bothWays(phrase, phrase.replace(/[^ ]/gu, 'a'));
  const starts = blocks().map(([first]) => first);
  for (const [index, start] of starts.entries()) {
    for (const other of starts.slice(index + 1, index + 3)) {
      const places = range(0, 127).filter(
        (at) => isPlain(start + at, unicode) && isPlain(other + at, unicode),
      );
      yield { a: textOf(places.map((at) => start + at)), b: textOf(places.map((at) => other + at)) };
    }
  }
}

/** Each catch alone in a short text and in a longer one, and all of them together in a long one. */
function* oneBlock(unicode: Unicode, dice: Dice) {
  const repertoireOf = repertoires(unicode, dice);
  for (const block of blocks()) {
    const { filler, catches } = repertoireOf([block]);
    if (catches.length === 0) continue;
    for (const one of catches) {
      yield buried([one], filler, dice.between(2, 16), dice);
      yield buried([one], filler, dice.between(17, 40), dice);
    }
    yield buried(catches, filler, dice.between(65, 80), dice);
    yield { a: buried(catches, filler, dice.between(129, 200), dice).a, b: filler.join('') };
  }
}
