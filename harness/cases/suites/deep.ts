import { distance } from '../../operations/distance.ts';
import { withMetric } from '../../operations/with-metric.ts';
import { within } from '../../operations/within.ts';
import { LOWER_CASE } from '../generators/alphabets.ts';
import { type Dice, diceOf } from '../generators/dice.ts';
import { EDITS, edited, eitherWay, framed, mistyped, pairOf } from '../generators/edits.ts';
import { bothWays, pairsOf, range, textsOver } from '../generators/enumerate.ts';
import { IDEOGRAPHS } from '../generators/long-texts.ts';
import { underOtherMetrics } from '../generators/metrics.ts';
import { longGroup, type Suite } from '../suite.ts';

/** One past each size at which code changes its method. */
const LENGTHS = [9, 13, 17, 25, 33, 49, 65, 101, 129, 201];
const WORD_EDGES = [8, 16, 32, 64, 128, 192];

const RUNS = [
  '\u{1F1E9}\u{1F1EA}',
  '\u{1F1E6}',
  '\u{1F44D}\u{1F3FD}',
  '\u{1F468}\u200D\u{1F469}\u200D\u{1F467}',
  '\u{1F600}',
  'e\u0323\u0302',
  '\u0301\u0323',
  '\u1112\u1161\u11AB',
  '\u0915\u094D',
  '\r\n',
];

/** Long texts that are nearly the same, where shortcuts for few differences and for shared ends go wrong. */
export const deep: Suite = {
  name: 'deep',
  groups: ({ seed, contract }) => [
    longGroup('small-pairs', distance, () => smallPairs(diceOf(seed))),
    longGroup('every-place', distance, () => eitherWay(everyPlace(diceOf(seed)))),
    longGroup('scattered', distance, () => eitherWay(scattered(diceOf(seed)))),
    longGroup('word-edges', distance, () => atWordEdges(diceOf(seed))),
    longGroup('periods', distance, () => eitherWay(periods(diceOf(seed)))),
    longGroup('false-anchors', distance, () => eitherWay(falseAnchors(diceOf(seed)))),
    longGroup('parts', distance, () => parts(diceOf(seed))),
    longGroup('runs', distance, () => eitherWay(runs())),
    longGroup('cut-off', within, () => cutOffs(diceOf(seed))),
    longGroup('metrics', withMetric, () =>
      underOtherMetrics(
        [smallPairs, scattered, atWordEdges, cutOffs].flatMap((make) => [...make(diceOf(seed))]),
        contract,
      ),
    ),
  ],
};

/** Every short pair, with shared text before it, after it, or both. */
function* smallPairs({ between, draw, pick }: Dice) {
  for (const { a, b } of pairsOf(textsOver([...'abc'], 3))) {
    for (const length of [between(6, 20), between(21, 40)]) {
      const shared = draw(pick([LOWER_CASE, [...'abc ']]), length);
      const at = pick([0, length, between(0, length), between(0, length)]);
      yield pairOf(shared.toSpliced(at, 0, a), shared.toSpliced(at, 0, b));
    }
  }
}

/** Code that samples a text, or reads it in blocks, misses a change at some place. */
function* everyPlace({ draw, pick }: Dice) {
  for (const length of LENGTHS) {
    const letters = draw(LOWER_CASE, length);
    for (const edit of EDITS) yield pairOf(letters, edited(letters, edit, length >> 1, '+'));
    if (length > 101) continue;
    for (const at of letters.keys()) {
      yield pairOf(letters, letters.with(at, '+'));
      yield pairOf(letters, edited(letters, pick(EDITS), at, '+'));
    }
  }
}

/** From two slips to many, near each other or far apart. */
function* scattered(dice: Dice) {
  for (const length of [...range(6, 48), ...LENGTHS]) {
    for (const pool of [[...'ab'], LOWER_CASE, IDEOGRAPHS]) {
      const letters = dice.draw(pool, length);
      let typed = mistyped(letters, dice);
      for (const slips of range(2, length > 65 ? 3 : 8)) {
        for (const _ of range(0, slips >> 2)) typed = mistyped(typed, dice);
        yield pairOf(letters, typed);
      }
    }
  }
}

/** Each slip across the edge of a machine word, counted from the start, whichever text is the longer. */
function* atWordEdges({ draw }: Dice) {
  for (const edge of WORD_EDGES) {
    const letters = draw(IDEOGRAPHS, edge + 3);
    for (const at of [edge - 3, edge - 2, edge - 1]) {
      yield* eitherWay(EDITS.map((edit) => framed(letters, edited(letters, edit, at, '+'))));
      const swapped = letters.toSpliced(at, 2, letters[at + 1], letters[at]).join('');
      for (const longer of [`++${swapped}`, `${swapped}++`])
        yield* bothWays(`<${letters.join('')}>`, `(${longer})`);
    }
  }
}

/** Texts that repeat, whose shared start and shared end overlap. */
function* periods(dice: Dice) {
  for (const period of ['a', 'ab', 'aab', 'abc', 'na ']) {
    for (const length of [...range(5, 20), 33, 65]) {
      const letters = [...''.padEnd(length, period)];
      const turned = [...letters.slice(1), letters[0]];
      const others = [turned, letters.slice(period.length), letters.toReversed(), mistyped(letters, dice)];
      for (const other of others) yield pairOf(letters, other);
    }
  }
}

/** A text and its shifted copy match in place inside a run, though the best alignment does not pass there. */
function* falseAnchors({ draw }: Dice) {
  for (const length of LENGTHS) {
    for (const share of [1 / 4, 1 / 3, 1 / 2, 3 / 4]) {
      for (const reach of [1, 3, 9].filter((reach) => 4 * reach < length)) {
        const at = Math.floor(length * share);
        const letters = draw(LOWER_CASE, length).fill('x', at - reach, at + reach + 1);
        yield pairOf(letters, [...letters.slice(1), '+']);
      }
    }
  }
}

/** A query is often the start, end or middle of a long text. The best path then runs along a side of the table. */
function* parts(dice: Dice) {
  for (const length of LENGTHS) {
    const letters = dice.draw(IDEOGRAPHS, length);
    for (const size of [1 / 8, 1 / 3, 1 / 2, 3 / 4].map((share) => Math.ceil(length * share))) {
      for (const start of [0, (length - size) >> 1, length - size]) {
        const part = letters.slice(start, start + size);
        for (const typed of [part, mistyped(part, dice)]) yield* bothWays(letters.join(''), typed.join(''));
      }
    }
  }
}

/** A run is split by counting from its start, and at some offset one of its characters straddles any chunk's end. */
function* runs() {
  for (const unit of RUNS) {
    for (const count of [...range(2, 18), 33, 65]) {
      const run = unit.repeat(count);
      yield { a: `${run}x`, b: `${[...run].slice(1).join('')}x` };
      yield { a: `${run}\u{1F1FA}\u{1F1F8}`, b: `${run}\u{1F1FA}\u{1F1E6}` };
    }
    for (const offset of range(0, unit.length)) {
      for (const count of [70, 490]) yield { a: 'x'.repeat(offset) + unit.repeat(count), b: unit };
    }
  }
}

/** Each slip costs one or two, so these cut-offs fall just under, at and just over the distance. */
function* cutOffs({ between, draw }: Dice) {
  for (const length of LENGTHS.slice(0, -1)) {
    const letters = draw(LOWER_CASE, length);
    for (const edit of EDITS) {
      const once = edited(letters, edit, between(0, length - 1), '+');
      for (const max of [0, 1, 2]) yield { ...pairOf(letters, once), max };
      const twice = edited(edited(letters, edit, length - 2, '+'), edit, 0, '+');
      for (const max of [1, 2, 3]) yield { ...pairOf(twice, letters), max };
    }
  }
}
