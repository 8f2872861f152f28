import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggest } from '../../../../harness/operations/suggest.ts';
import { SearchIndex } from '../../../../ts-ref/library/index.ts';
import { contract, expectAgreement, ROOMY, sample } from '../../support/reference.ts';
import { anySteps, smallLimits, textOver, trickyAlphabet } from '../../support/texts.ts';

const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const category = maybe(fc.constantFrom('', 'é', 'e\u0301', 'E', '\uD800', '\uFFFD'));
const ALL = { maxDistance: Infinity, limit: Infinity, budget: { candidates: Infinity, cells: Infinity } };

function searches(text: fc.Arbitrary<string>) {
  return fc.record({
    query: text,
    candidates: fc.array(fc.record({ text, category }), { maxLength: 30, size: 'max' }),
    maxDistance: maybe(fc.oneof(fc.nat(4), fc.nat(80), fc.constant(2 ** 53))),
    limit: maybe(fc.integer({ min: 1, max: 8 })),
    budget: maybe(fc.record({ candidates: fc.nat(20), cells: fc.nat(200) })),
    category,
    steps: maybe(anySteps),
    limits: maybe(smallLimits),
  });
}

test('generated corpora give what a scan of every candidate gives, under any options', () => {
  const tricky = trickyAlphabet.chain((alphabet) => searches(textOver(alphabet, 6)));
  expectAgreement(suggest, sample(tricky, 3000));
});

test('ties, and letters that share a bit of the signature, rank as in a scan of every candidate', () => {
  expectAgreement(suggest, sample(searches(textOver([...'aAáb!\u0461'], 4)), 2000));
});

test('queries around the size of a word give what a scan of every candidate gives', () => {
  const text = fc.tuple(textOver([...'ab👨'], 4), textOver([...'ab👨'], 4), fc.constantFrom(28, 60));
  const long = text.map(([head, tail, length]) => head + 'xy'.repeat(length / 2) + tail);
  expectAgreement(
    suggest,
    sample(searches(long), 300).map((search) => ({ ...search, limits: ROOMY, budget: undefined })),
  );
});

test('full shelves, which are scanned in stretches, give what a scan of every candidate gives', () => {
  const budget = { candidates: 150, cells: 2 ** 53 };
  const inputs = [textOver([...'abcdefgh'], 5, 3), textOver([...'abc'], 121, 120)].flatMap((text) => {
    const [query, ...texts] = sample(text, 250);
    const search = { query, candidates: texts.map((text) => ({ text })), limit: 300, limits: ROOMY };
    return [0, 1, 2, 3, 200].flatMap((maxDistance) => [
      { ...search, maxDistance },
      { ...search, maxDistance, budget },
    ]);
  });
  expectAgreement(suggest, inputs);
});

test('the result has the texts as they were given, and says what was not computed and why', () => {
  const candidates = ['cable', 'CAFE', { text: 'cafe' }, 'c'.repeat(7), 'cafes!', 'cage'].values();
  const index = new SearchIndex(candidates, { limits: { bytes: 100, characters: 6, cells: 20 } });
  expect(index.suggest('cafe', { maxDistance: 2, limit: 5, budget: { candidates: 3, cells: 100 } })).toEqual({
    status: 'partial',
    matches: [
      { text: 'cafe', position: 2, distance: 0 },
      { text: 'CAFE', position: 1, distance: 0 },
      { text: 'cable', position: 0, distance: 2 },
    ],
    notComputed: [
      { reason: 'inputLimit', positions: [3] },
      { reason: 'workLimit', positions: [4] },
      { reason: 'budget', positions: [5] },
    ],
    preprocessingVersion: contract.preprocessing.version,
  });
});

test('one index answers many queries as fresh ones do, though the queries bring new characters', () => {
  const text = textOver([...'a👨👩🏻\u0323\u0915\u094D'], 12);
  const candidates = sample(text, 10);
  const index = new SearchIndex(candidates);
  for (const query of sample(text, 500)) {
    expect(index.suggest(query, ALL)).toEqual(new SearchIndex(candidates).suggest(query, ALL));
  }
});

test('an alphabet too large for the shared masks keeps its characters apart', () => {
  const texts = Array.from({ length: 70_000 }, (_, index) => String.fromCodePoint(0x20000 + index));
  const index = new SearchIndex(texts, { limits: ROOMY });
  expect(index.suggest(texts[69_999], { ...ALL, maxDistance: 0 }).matches).toEqual([
    { text: texts[69_999], position: 69_999, distance: 0 },
  ]);
  expect(index.suggest('👨', { ...ALL, maxDistance: 0 }).matches).toEqual([]);
});

test('changing the candidates, the options or a result afterwards does not change the index', () => {
  const candidates = [{ text: 'ab' }, { text: 'abcd' }];
  const limits = { ...ROOMY, characters: 3 };
  const index = new SearchIndex(candidates, { limits });
  const first = index.suggest('ab', ALL);
  const expected = structuredClone(first);
  candidates[0].text = 'x';
  limits.characters = 1;
  first.notComputed[0].positions.push(9);
  expect(index.suggest('ab', ALL)).toEqual(expected);
});

test('an iterable of candidates may itself use the library', () => {
  function* candidates() {
    for (const text of ['👨a', '👩b'])
      yield new SearchIndex([text], { limits: ROOMY }).suggest(text).matches[0];
  }
  const { matches } = new SearchIndex(candidates(), { limits: ROOMY }).suggest('👩b', ALL);
  expect(matches.map(({ distance }) => distance)).toEqual([0, 2]);
});
