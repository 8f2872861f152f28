import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withChoices } from '../../harness/contract/choices.ts';
import { loadContract } from '../../harness/contract/load.ts';
import { distance } from '../../harness/operations/distance.ts';
import type { Case } from '../../harness/operations/operation.ts';
import { preprocess } from '../../harness/operations/preprocess.ts';
import { suggest } from '../../harness/operations/suggest.ts';
import { withMetric } from '../../harness/operations/with-metric.ts';
import { within } from '../../harness/operations/within.ts';
import { type Contract, METRICS, NO_LIMITS, type Values } from '../../ts-ref/reference/contract.ts';
import { scalarsOf } from '../../ts-ref/reference/unicode.ts';
import { type Answered, byReference, expectAnswers } from './driver.ts';

const shipped = loadContract();
const budget = { candidates: 4, cells: 100 };
const INVISIBLE = Object.fromEntries([...'\u00AD\u034F\u200B\u200D\uFE0F'].map((scalar) => [scalar, '']));

const replacing = (table: Record<string, string>) =>
  Object.fromEntries(Object.entries(table).map(([from, to]) => [scalarsOf(from)[0], scalarsOf(to)]));

const contractWith = (values: Partial<Values>) => withChoices({ ...shipped, ...values }, {});

test('the library follows edited limits, accents and defaults, counting graphemes', async () => {
  const contract = contractWith({
    metric: 'levenshtein',
    unit: 'grapheme',
    limits: { bytes: 30, characters: 5, cells: 2 ** 40 },
    preprocessing: {
      version: 7,
      accents: [
        { scripts: ['Hiragana'], bases: [[0x61, 0x63]], except: [[0x62, 0x62]], marks: [[0x301, 0x3099]] },
      ],
      replacements: replacing({ ...INVISIBLE, '\u00F8': 'o\u0338', '\u30AB': '\u304B' }),
    },
    search: { metric: 'osa', maxDistance: 1, limit: 2, budget },
  });
  await expectToFollow(contract, [
    [pair('abcde', 'bacd'), '3'],
    [pair('abcdef', ''), 'error inputLimit'],
    [pair('\u{1F468}\u200D\u{1F469}'.repeat(3), ''), 'error inputLimit'],
    [folding('\u30AC\u00E9'), 'v7 [304B E9]'],
    [folding('a\u0301b\u0301c\u0301'), 'v7 [61 62 301 63]'],
    [folding('\u{1F468}\uFE0F\u200D\u{1F469}\u200D'), 'v7 [1F468 200D 1F469]'],
    [search('ab', 'xy', 'ba', 'ab', 'xb', 'ab'), 'v7 partial 2:0:[61 62] 1:1:[62 61] budget=4'],
  ]);
});

test('it counts UTF-16 units and swaps, without limits, and allows typos in proportion', async () => {
  const contract = contractWith({
    metric: 'osa',
    unit: 'utf16',
    limits: NO_LIMITS,
    preprocessing: { version: 1, accents: [], replacements: replacing(INVISIBLE) },
    search: { metric: 'levenshtein', maxDistance: 2, charactersPerTypo: 2, limit: 3, budget },
  });
  await expectToFollow(contract, [
    [pair('ab\u{1F468}', 'ba'), '3'],
    [pair('\u00E9', 'e\u0301'), '2'],
    [pair('a'.repeat(20_000), 'b'.repeat(20)), '20000'],
    [search('ab', 'ba', 'xb'), 'v1 complete 1:1:[78 62]'],
    [search('\u00AD', ''), 'v1 emptyQuery'],
  ]);
});

test('it counts scalars, with one limit, and replaces ASCII with long texts', async () => {
  const contract = contractWith({
    metric: 'levenshtein',
    unit: 'scalar',
    limits: { ...NO_LIMITS, characters: 80 },
    preprocessing: { version: 1, accents: [], replacements: replacing({ a: 'zzzzzzzz', '-': '' }) },
    search: { metric: 'osa', maxDistance: 3, charactersPerTypo: 3, limit: 3, budget },
  });
  await expectToFollow(contract, [
    [pair('\u{1F468}\r\n', ''), '3'],
    [pair('e\u0301'.repeat(41), ''), 'error inputLimit'],
    [folding('A-b'), 'v1 [7A 7A 7A 7A 7A 7A 7A 7A 62]'],
  ]);
});

/** The written answers hold the reference too. It alone answers the random cases. */
async function expectToFollow(contract: Contract, written: Answered[]) {
  const cases = written.map(([request]) => request);
  expect(byReference(contract, cases)).toEqual(written);
  await expectAnswers(contract, [...written, ...byReference(contract, randomCases())]);
}

const pair = (a: string, b: string) => ({ operation: distance, input: { a, b } });
const folding = (text: string) => ({ operation: preprocess, input: { text } });
const search = (query: string, ...texts: string[]) => ({
  operation: suggest,
  input: { query, candidates: texts.map((text) => ({ text })) },
});

function randomCases(): Case[] {
  const scalar = fc.constantFrom(
    ...'abbAe-\r\n\u00E9\u0301\u0323\u00F8\u30AC\u00AD\u034F\u200B\u200D\u200D\uFE0F\u20E3\u0600',
    ...'\u{1F468}\u{1F469}\u{1F3FB}\u{1F1E9}\u{1F1EA}\u{E0067}',
  );
  const word = fc.string({ unit: scalar, maxLength: 7 });
  const text = fc.oneof(word, word, fc.string({ unit: scalar, maxLength: 90, size: 'max' }));
  const [max, flag] = [fc.nat(6), fc.boolean()];
  const steps = fc.record({ foldWidth: flag, foldCase: flag, removeAccents: flag, foldVariants: flag });
  const candidates = fc.array(fc.record({ text: word }));
  const inputs = [
    [distance, { a: text, b: text }],
    [within, { a: text, b: text, max }],
    [withMetric, { a: text, b: text, metric: fc.constantFrom(...METRICS) }],
    [preprocess, { text }],
    [preprocess, { text, steps }],
    [suggest, { query: word, candidates, maxDistance: fc.option(max, { nil: undefined, freq: 2 }) }],
  ] as const;
  return inputs.flatMap(([operation, fields]) =>
    fc.sample(fc.record<object>(fields), { seed: 1, numRuns: 400 }).map((input) => ({ operation, input })),
  );
}
