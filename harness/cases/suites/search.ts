import fc from 'fast-check';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { type Search, suggest } from '../../operations/suggest.ts';
import { FAMILIES, LOWER_CASE } from '../generators/alphabets.ts';
import { diceOf } from '../generators/dice.ts';
import { range, textsOver } from '../generators/enumerate.ts';
import { anySteps, FOLDABLE, optional } from '../generators/foldable.ts';
import { distinctLetters, longPools, textOfBytes } from '../generators/long-texts.ts';
import { sample } from '../generators/sample.ts';
import { inProportion, listOf, realSearches, swaps } from '../generators/searches.ts';
import { isAffordable, largestSquare, sizesOf } from '../generators/sizes.ts';
import { lettersFrom, typosFrom } from '../generators/texts.ts';
import { group, longGroup, type Suite } from '../suite.ts';

const HUGE = Number.MAX_SAFE_INTEGER;

/** The ranking, the budget, and what is reported as not computed. */
export const search: Suite = {
  name: 'search',
  groups: ({ seed, runs, contract }) => [
    group('random', suggest, () => sample(anySearch, seed, runs)),
    group('dictionaries', suggest, dictionaries),
    group('swaps', suggest, swaps),
    group('proportion', suggest, () => inProportion(contract)),
    group('real-text', suggest, () => realSearches(diceOf(seed))),
    group('ranking', suggest, rankings),
    group('budgets', suggest, budgets),
    group('options', suggest, options),
    longGroup('default-budget', suggest, () => pastDefaultBudget(contract)),
    longGroup('crowds', suggest, crowds),
    longGroup('long-words', suggest, () => longWords(seed, longPools(contract))),
    longGroup('limits', suggest, () => aroundLimits(contract)),
  ],
};

const category = optional(fc.constantFrom('', 'a', 'A', '\u00E9', 'e\u0301'));
const requestOptions = fc.record({
  category: fc.oneof(fc.constant(undefined), category),
  maxDistance: optional(fc.nat(4)),
  limit: optional(fc.integer({ min: 1, max: 4 })),
  budget: optional(fc.record({ candidates: fc.nat(8), cells: fc.nat(120) })),
  limits: optional(
    fc.record({
      bytes: fc.integer({ min: 6, max: 30 }),
      characters: fc.integer({ min: 3, max: 8 }),
      cells: fc.nat(40),
    }),
  ),
  steps: anySteps,
});

const anySearch: fc.Arbitrary<Search> = fc.oneof(
  ...[[...'abAB'], LOWER_CASE, FOLDABLE, FAMILIES.marks, FAMILIES.emoji, FAMILIES.jamo].map((pool) =>
    fc
      .tuple(
        lettersFrom(pool, 6, 1),
        fc.array(fc.tuple(typosFrom(pool, 3), category), { maxLength: 8 }),
        requestOptions,
      )
      .map(([letters, typists, options]) => ({
        ...options,
        query: letters.join(''),
        candidates: typists.map(([mistype, category]) => ({ text: mistype(letters), category })),
      })),
  ),
);

/** Every short word as a candidate, so that a filter which drops a true match shows. */
function* dictionaries() {
  for (const [alphabet, longest] of [
    ['ab', 5],
    ['a构\u{1F600}', 3],
  ] as const) {
    const words = textsOver([...alphabet], longest);
    const candidates = listOf(words.toReversed());
    for (const [index, query] of words.entries())
      for (const limit of [HUGE, 2 + (index % 5)]) yield { query, candidates, maxDistance: index % 4, limit };
  }
  const wide = listOf(distinctLetters(150).map((letter, index) => letter + LOWER_CASE[index % 26]));
  for (const index of [0, 31, 32, 63, 64, 149]) {
    for (const maxDistance of [0, 1, 2]) yield { query: wide[index].text, candidates: wide, maxDistance };
  }
}

/** Ties in every rotation, where string order differs from input order, and between the languages. */
function* rankings() {
  const texts = ['\u{1F600}', '\uFF21', 'b', 'A', 'a', '\u00E1', 'a\u0301', 'a', 'ab', '', 'abc', '\u00C1'];
  for (const turn of texts.keys()) {
    const candidates = listOf([...texts.slice(turn), ...texts.slice(0, turn)]);
    for (const query of ['a', 'A', '\u00E1', 'a\u0301', 'x']) {
      for (const limit of [undefined, 1, 3]) yield { query, candidates, limit };
    }
  }
}

/** Every budget, over candidates that stop at each step. */
function* budgets() {
  const candidates = listOf([
    'abc',
    'x',
    'toolongtoread',
    'xyz',
    'abcde',
    '',
    'abcd',
    'ab',
    'abcdefg',
    'abd',
  ]);
  const limits = { bytes: 99, characters: 8, cells: 12 };
  for (const maxDistance of [1, 3]) {
    for (const count of range(0, 8))
      yield { query: 'abc', candidates, maxDistance, limits, budget: { candidates: count, cells: HUGE } };
    for (const cells of range(0, 50))
      yield { query: 'abc', candidates, maxDistance, limits, budget: { candidates: HUGE, cells } };
  }
}

/** One candidate more than the contract's own budget allows, or than the reference can afford. */
function* pastDefaultBudget({ search: { budget }, limits }: Contract) {
  const side = Math.max(1, Math.min(largestSquare(limits), limits.bytes, 64));
  const copies = (query: string, count: number) => ({
    query,
    candidates: listOf(Array(count + 1).fill(query)),
  });
  yield copies('a', Math.min(budget.candidates, 10_000));
  yield copies('a'.repeat(side), Math.min(Math.floor(budget.cells / side ** 2), 1000));
}

function* options(): Generator<Search> {
  for (const query of ['', 'ab']) {
    for (const candidates of [[], listOf(['ab', 'b', ''])]) {
      for (const value of [-1, 0, 1, HUGE]) {
        const search = { query, candidates };
        yield { ...search, maxDistance: value };
        yield { ...search, limit: value };
        for (const name of ['candidates', 'cells'])
          yield { ...search, budget: { candidates: 9, cells: 9, [name]: value } };
        for (const name of ['bytes', 'characters', 'cells']) {
          yield { ...search, limits: { bytes: 9, characters: 9, cells: 9, [name]: value } };
        }
      }
    }
  }
}

/** Candidates of one length, as many as fill a word of bits or a word of such words, and one more. */
function* crowds() {
  for (const count of [63, 64, 65, 128, 129, 64 * 64 + 1]) {
    const candidates = listOf(distinctLetters(count));
    const query = candidates[count - 1].text;
    yield { query, candidates, maxDistance: 0 };
    if (count < 200) yield { query, candidates, maxDistance: 3, limit: HUGE };
  }
}

function* longWords(seed: number, pools: string[][]) {
  const { draw } = diceOf(seed);
  for (const [index, length] of [15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129].entries()) {
    for (const pool of [LOWER_CASE, pools[index % pools.length]]) {
      const letters = draw(pool, length);
      const near = [
        letters.slice(1),
        ['<', ...letters],
        ['<', ...letters.slice(1, -1), '>'],
        letters.slice(2, -1),
        ['<', ...letters.slice(1, -2), ...letters.slice(-2).reverse()],
        letters,
      ];
      const candidates = listOf([...near, draw(pool, length)].map((text) => text.join('')));
      yield { query: letters.join(''), candidates, maxDistance: index % 2 === 0 ? 2 : HUGE };
    }
  }
}

function* aroundLimits(contract: Contract) {
  const { bytes, characters } = sizesOf(contract.limits);
  const side = largestSquare(contract.limits);
  const texts = [
    'ab',
    ...[side, side + 1, characters, characters + 1].map((length) => 'a'.repeat(length)),
    '\u00DF'.repeat((characters >> 1) + 1),
    ...[bytes, bytes + 1].map((size) => textOfBytes(size, '\u0301')),
  ];
  for (const query of texts)
    yield { query, candidates: listOf(texts.filter((b) => isAffordable({ a: query, b }, contract))) };
}
