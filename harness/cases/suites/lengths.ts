import type { Contract, Limits } from '../../../ts-ref/reference/contract.ts';
import { distance, type Pair } from '../../operations/distance.ts';
import { graphemes } from '../../operations/graphemes.ts';
import { within } from '../../operations/within.ts';
import { CHARACTERS, LOWER_CASE } from '../generators/alphabets.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { pairOf } from '../generators/edits.ts';
import { bothWays, range, spread } from '../generators/enumerate.ts';
import { distinctLetters, longPools, textOfLength } from '../generators/long-texts.ts';
import { largestSquare, sizesOf } from '../generators/sizes.ts';
import { longGroup, type Suite } from '../suite.ts';

/** Where a machine word, a small buffer or a narrow integer runs out. */
const EDGES = [16, 32, 64, 128, 256].flatMap((edge) => [edge - 1, edge, edge + 1]);
/** Keeps the run short under a contract with very large limits. */
const LONGEST_SQUARE = 256;

/** Faults that need a particular length, a long way off the diagonal, or many distinct characters. */
export const lengths: Suite = {
  name: 'lengths',
  groups({ seed, contract }) {
    const limits = sizesOf(contract.limits);
    const pools = longPools(contract);
    const poolFor = (index: number) => pools[index % pools.length];
    const side = Math.min(largestSquare(limits), LONGEST_SQUARE);
    return [
      longGroup('small-shapes', distance, () => smallShapes(poolFor, diceOf(seed))),
      longGroup('one-odd-character', distance, () => oneOddCharacter(diceOf(seed))),
      longGroup('near-repeats', distance, () => nearRepeats(side, diceOf(seed))),
      longGroup('long-clusters', distance, longClusters),
      longGroup('long-clusters', graphemes, () => longClusters().map(({ a, b }) => ({ text: a + b }))),
      longGroup('every-length', distance, () => everyLength(contract, diceOf(seed))),
      longGroup('every-square', distance, () => everySquare(side, poolFor, diceOf(seed))),
      longGroup('word-edges', distance, () => wordEdges(poolFor, diceOf(seed))),
      longGroup('shifts', distance, () => shifts(side)),
      longGroup('many-distinct', distance, () => manyDistinct(side, limits)),
      longGroup('cut-off', within, () => cutOffs(side)),
    ];
  },
};

type PoolFor = (index: number) => string[];

function* smallShapes(poolFor: PoolFor, { draw }: Dice) {
  for (const m of range(1, 33)) {
    for (const n of range(1, 33)) {
      yield pairOf(draw([...'abc'], m), draw([...'abc'], n));
      yield pairOf(draw(poolFor(m + n), m), draw(poolFor(m + n), n));
    }
  }
}

/** A test for ASCII that reads a word at a time may miss the head, the tail, or what straddles two words. */
function* oneOddCharacter({ draw }: Dice) {
  for (const length of [...range(1, 25), 31, 32, 33, 63, 64, 65]) {
    const letters = draw(LOWER_CASE, length);
    for (const at of range(0, length)) {
      for (const odd of ['\r\n', '\u00E9', '\u0301']) {
        const [a, b] = [letters.toSpliced(at, 0, odd), ['<', ...letters.slice(1, -1), '>']];
        yield (at + length) % 2 === 0 ? pairOf(a, b) : pairOf(b, a);
      }
    }
  }
}

/** Each pair is the one before with one more character changed, which a cache keyed by a part of it misses. */
function* nearRepeats(side: number, { draw }: Dice) {
  for (const length of [12, 40, Math.min(side, 140)]) {
    const a = draw(LOWER_CASE, length);
    const b = [...a];
    for (const [turn, at] of spread(range(0, length - 1), 24).entries()) {
      (turn % 2 === 0 ? a : b)[at] = '+';
      yield pairOf(a, b);
    }
  }
}

/** Characters that differ only far from their start, or only in how their marks are ordered. */
function longClusters(): Pair[] {
  return [...new Set([...range(1, 34), ...EDGES])].flatMap((count) => {
    const marks = '\u0301'.repeat(count);
    return [
      { a: `q${marks}`, b: `q${marks}\u0301` },
      { a: `q${marks}\u0300`, b: `q${marks}\u0302` },
      { a: `q${marks}\u0300${marks}`, b: `q${marks}\u0302${marks}` },
      { a: `q${marks}\u0323x`, b: `q\u0323${marks}y` },
      { a: `q${marks}\u0300\u0323`, b: `q\u0323\u0300${marks}` },
      { a: `\u{1F468}${'\u200D\u{1F469}'.repeat(count)}`, b: 'x' },
      { a: 'x', b: '\u{1F1E6}'.repeat(count) },
    ];
  });
}

/** Against a short text, so that even a cubic implementation can afford every length. */
function* everyLength(contract: Contract, { draw }: Dice) {
  for (const length of spread(range(2, sizesOf(contract.limits).characters), 1024)) {
    const middle = draw(LOWER_CASE, length - 2).join('');
    yield* bothWays(`<${middle}>`, '<>');
    yield* bothWays(`<${middle}>`, `>${middle.charAt(length >> 1)}!`);
    const wide = bothWays(
      textOfLength(length, CHARACTERS[length % CHARACTERS.length], contract),
      length % 2 === 0 ? 'x' : '',
    );
    yield wide[Math.floor(length / CHARACTERS.length) % 2];
  }
}

/** The ends differ, so that trimming leaves all of it. */
function* everySquare(side: number, poolFor: PoolFor, { draw }: Dice) {
  for (const length of range(4, side)) {
    const middle = draw(poolFor(length), length - 2);
    yield pairOf(
      ['<', ...middle, '>'],
      ['(', ...middle.toSpliced(length >> 2, 1).toSpliced(length >> 1, 0, '+'), ')'],
    );
  }
}

function* wordEdges(poolFor: PoolFor, { draw }: Dice) {
  for (const [row, m] of EDGES.entries()) {
    for (const [column, n] of EDGES.entries()) {
      const pool = poolFor(row + 2 * column);
      yield pairOf(['<', ...draw(pool, m - 2), '>'], ['(', ...draw(pool, n - 2), ')']);
    }
    // One difference, with all else in common, at each end and in the middle.
    const letters = draw(poolFor(row), m - 1);
    for (const at of [0, m >> 1, m - 1])
      yield pairOf(letters.toSpliced(at, 0, '<'), letters.toSpliced(at, 0, '>'));
    // Runs of one letter: with nothing in common, with everything, and with only what comes after the run.
    const run = draw(['a'], m - 1);
    yield pairOf(run, draw(['b'], m - 1));
    yield pairOf(run, run);
    yield* bothWays(`${run.join('')}baa`, 'baa');
  }
}

/** The cheapest path leaves the diagonal by `shift`, which a band would forbid. It wins by a little, or by a lot. */
function* shifts(side: number): Generator<Pair & { shift: number }> {
  for (const shift of [1, 2, 3, 5, 9, 17, 33, 51, 65, 84, 101]) {
    const bodies = [
      distinctLetters(shift + 1),
      distinctLetters(2 * shift + 2),
      range(0, 2 * shift + 1).map((index) => LOWER_CASE[index ** 2 % 23]),
    ];
    for (const body of bodies.filter(({ length }) => length + shift <= side)) {
      for (const pair of bothWays('<'.repeat(shift) + body.join(''), body.join('') + '>'.repeat(shift))) {
        yield { ...pair, shift };
      }
    }
  }
}

/** More distinct characters than a byte can number, of one scalar and of several. */
function* manyDistinct(side: number, { characters }: Limits) {
  for (const mark of ['', '\u0301']) {
    const letters = (length: number, offset = 0) =>
      distinctLetters(length, offset).map((letter) => letter + mark);
    yield pairOf(letters(side), letters(side, side));
    yield pairOf(letters(side), letters(side).reverse());
    yield pairOf(letters(side), letters(side, side >> 2));
    const many = letters(Math.min(characters, 2 * LONGEST_SQUARE));
    yield* bothWays(
      many.join(''),
      many
        .filter((_, index) => index % 64 === 0)
        .reverse()
        .join(''),
    );
    yield* bothWays(many.join(''), letters(3, many.length).join(''));
  }
}

function cutOffs(side: number) {
  return [...shifts(side)].flatMap(({ a, b, shift }) =>
    [2 * shift - 1, 2 * shift, Number.MAX_SAFE_INTEGER].map((max) => ({ a, b, max })),
  );
}
