import type { Contract } from '../../../ts-ref/reference/contract.ts';
import type { Ranges } from '../../../ts-ref/reference/unicode.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import { affordable, NARROW_SHAPES, SQUARE_SHAPES, shapesOfTwo } from '../generators/aimed.ts';
import { LOWER_CASE } from '../generators/alphabets.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { type Dictionary, dictionaryOf } from '../generators/dictionary.ts';
import { eitherWay, mistyped, pairOf } from '../generators/edits.ts';
import { pairsOf, range, spread, textsOver } from '../generators/enumerate.ts';
import { asTwins, multipliedTwins } from '../generators/hash-twins.ts';
import { buried, repertoires } from '../generators/repertoire.ts';
import { RETYPINGS } from '../generators/retyping.ts';
import { longGroup, type Suite } from '../suite.ts';

/** What a topic may cost, in cells of the table, however much the code holds. */
const BUDGET = 8_000_000;
const MOST_CALLS = 10_000;

/** Cases aimed at the numbers, texts and ranges that the code under test writes out, alone and in pairs. */
export const literals: Suite = {
  name: 'literals',
  groups({ seed, contract, literals }) {
    const topics = { lengths, 'two-lengths': twoLengths, scalars, texts, ranges, calls };
    const dictionary = dictionaryOf(literals, contract.limits);
    return Object.entries(topics).map(([topic, make]) =>
      longGroup(topic, distance, () => make(dictionary, diceOf(seed), contract)),
    );
  },
};

function* lengths({ lengths }: Dictionary, dice: Dice) {
  const share = BUDGET / lengths.length;
  for (const length of lengths) {
    const texts = [length + 1, length, length - 1].map((count) => dice.draw(LOWER_CASE, count));
    const shapes = [...NARROW_SHAPES, ...(length ** 2 < share ? SQUARE_SHAPES : [])];
    const pairs = shapes.flatMap((shape) => texts.flatMap((letters) => shape(letters, dice)));
    yield* affordable(pairs, share);
    // The number may be a size of the table, or the sum of its sides.
    for (const side of [Math.sqrt(length), length / 2].map(Math.floor)) {
      const sides = [side - 1, side, side + 1].map((count) => dice.draw(LOWER_CASE, Math.max(0, count)));
      yield* affordable(pairsOf(sides.map((letters) => letters.join(''))), share / 8);
    }
  }
}

function* twoLengths({ lengths }: Dictionary, dice: Dice) {
  const couples = lengths.flatMap((larger, index) =>
    lengths.slice(0, index).map((smaller) => [larger, smaller]),
  );
  const share = BUDGET / couples.length;
  for (const [larger, smaller] of couples.filter(([larger, smaller]) => larger * smaller < share)) {
    const pairs = [0, 1].flatMap((more) =>
      [0, 1].flatMap((extra) => shapesOfTwo(larger + more, smaller + extra, dice)),
    );
    yield* affordable(pairs, share);
  }
}

/** A number may be a scalar, or the mask, modulus, offset or multiplier that makes two scalars one. */
function* scalars({ numbers }: Dictionary) {
  for (const number of numbers) {
    for (const base of [0, 0x41, 0x61, 0x430, 0x4e00, 0x1f600]) {
      const others = [base + number - 1, base + number, base + number + 1, base ^ number, base & number];
      for (const other of others.filter((scalar) => scalar >= 0 && scalar <= 0x10ffff)) {
        const [x, y] = [base, other].map((scalar) => String.fromCodePoint(scalar));
        yield* [
          { a: x, b: y },
          { a: `x${y}z`, b: `x${x}z` },
          { a: `x${y}z`, b: 'xz' },
        ];
      }
    }
    yield* multipliedTwins(number).flatMap(asTwins);
  }
}

/** A text may be special whole, at an end, within a text of some length, as a separator, or beside another. */
function* texts({ texts, lengths }: Dictionary, dice: Dice) {
  yield* pairsOf(texts);
  for (const text of texts) {
    for (const retype of RETYPINGS) yield { a: text, b: retype(text) };
    const short = textsOver([text, 'a'], text.length > 2 ? 2 : 3);
    yield* pairsOf([...short, `${text}ab`, `ab${text}`, `ab${text}c`, `a${text}bc`, 'ab', 'abc']);
    const others = ['', text.slice(1), dice.pick(texts)];
    const pairs = lengths
      .filter((length) => length <= 300)
      .flatMap((length) => {
        const letters = dice.draw(LOWER_CASE, length + 1);
        const within = (at: number, middle: string) => letters.toSpliced(at, 0, middle);
        return [0, length >> 1, length + 1].flatMap((at) => [
          pairOf(within(at, text), within(at, dice.pick(others))),
          pairOf(within(at, text), mistyped(within(dice.between(0, length), text), dice)),
        ]);
      });
    yield* eitherWay(affordable(pairs, BUDGET / 2 / texts.length));
  }
}

/** Texts that stay within a range, or within two, at each length. */
function* ranges({ alphabets, lengths }: Dictionary, dice: Dice, { unicode }: Contract) {
  if (alphabets.length === 0) return;
  const repertoireOf = repertoires(unicode, dice);
  const sizes = [2, 12, ...spread(lengths, 12).map((length) => length + 2)].filter((size) => size <= 300);
  const share = BUDGET / alphabets.length / sizes.length;
  for (const alphabet of alphabets) {
    const { filler, catches } = repertoireOf(alphabet);
    if (filler.length === 0) continue;
    for (const size of sizes) {
      const alone = spread(
        [...endsOf(alphabet), ...catches],
        Math.max(2, Math.floor(share / (size + 30) ** 2)),
      );
      const pairs = [catches, ...alone.map((one) => [one])].map((some) => buried(some, filler, size, dice));
      yield* eitherWay(pairs);
    }
  }
}

/** A range that is wrong by one is wrong at its ends, and arithmetic on a range makes its ends one. */
function endsOf(alphabet: Ranges): Pair[] {
  return spread(alphabet, 4).flatMap(([first, last]) => {
    const ends = [first, last, Math.max(first - 1, 0), Math.min(last + 1, 0x10ffff)];
    const [a, ...others] = ends.map((scalar) => String.fromCodePoint(scalar));
    return others.flatMap((b) => [
      { a, b },
      { a: b, b: '' },
    ]);
  });
}

/** More distinct pairs than a cache of any such size holds, and then the same again, the latest first. */
function calls({ numbers }: Dictionary): Pair[] {
  const most = Math.max(0, ...numbers.filter((number) => number <= MOST_CALLS));
  const pairs = range(1, most && most + 2).map((call) => ({
    a: `n${call}`,
    b: `n${call % 7}${'x'.repeat(call % 5)}`,
  }));
  return [...pairs, ...pairs.toReversed()];
}
