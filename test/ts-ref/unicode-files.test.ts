/** Both share their data, so Unicode's own files check the reference as well as the library. */

import { describe, expect, test } from 'vitest';
import { withChoices } from '../../harness/contract/choices.ts';
import { loadUnicode } from '../../harness/contract/unicode.ts';
import { graphemesOf } from '../../ts-ref/reference/characters.ts';
import { distance } from '../../ts-ref/reference/distance.ts';
import { decompose } from '../../ts-ref/reference/normalization.ts';
import { preprocess, type Steps } from '../../ts-ref/reference/preprocess.ts';
import { scalarsOf, textOf } from '../../ts-ref/reference/unicode.ts';
import { libraryUnder } from './support/bundled.ts';
import { contract, ROOMY as limits } from './support/reference.ts';
import { textIn, unicodeRecords } from './support/unicode-files.ts';

const NO_STEPS = { foldWidth: false, foldCase: false, removeAccents: false, foldVariants: false };

const subjects = [
  {
    version: '17.0.0',
    variable: 'UNICODE_TEST_DIR',
    counts: { breaks: 766, forms: 20_034, emoji: 5225, foldings: 1585 },
  },
  {
    version: '18.0.0',
    variable: 'UNICODE_18_TEST_DIR',
    counts: { breaks: 853, forms: 20_171, emoji: 5244, foldings: 1606 },
  },
].flatMap(({ version, ...files }) => {
  const unicode = loadUnicode(version);
  const roomy = withChoices({ ...contract, unicode }, { unit: 'grapheme', limits });
  const library = libraryUnder(roomy);
  return [
    {
      name: `the library under ${version}`,
      ...files,
      graphemes: library.graphemes,
      distance: library.distance,
      formD: library.canonicalSpelling,
      fold: (text: string, steps: Steps) => library.preprocess(text, { steps }).text,
    },
    {
      name: `the reference under ${version}`,
      ...files,
      graphemes: (text: string) => graphemesOf(text, unicode),
      distance: (a: string, b: string) => distance(a, b, roomy),
      formD: (text: string) => textOf(decompose(scalarsOf(text), unicode)),
      fold: (text: string, steps: Steps) => (preprocess(text, steps, roomy) as { text: string }).text,
    },
  ];
});

describe.each(subjects)('$name', ({ variable, counts, graphemes, distance, formD, fold }) => {
  const formC = (text: string) => fold(text, NO_STEPS);

  test('splits and counts every line of GraphemeBreakTest.txt', (context) => {
    const lines = unicodeRecords('GraphemeBreakTest.txt', context, variable);
    expect(lines).toHaveLength(counts.breaks);
    for (const [line] of lines) {
      const characters = line.split('÷').slice(1, -1).map(textIn);
      expect(graphemes(characters.join('')), line).toEqual(characters);
      expect(distance(characters.join(''), ''), line).toBe(characters.length);
    }
  });

  test('normalizes every line of NormalizationTest.txt, and finds its equivalent characters equal', (context) => {
    const lines = unicodeRecords('NormalizationTest.txt', context, variable);
    expect(lines).toHaveLength(counts.forms);
    const wrong = lines.filter((fields) => {
      const [source, nfc, nfd, nfkc, nfkd] = fields.map(textIn);
      const isRight = (text: string, composed: string, decomposed: string) =>
        formC(text) === composed && formD(text) === decomposed && distance(text, decomposed) === 0;
      return !(
        [source, nfc, nfd].every((text) => isRight(text, nfc, nfd)) &&
        [nfkc, nfkd].every((text) => isRight(text, nfkc, nfkd)) &&
        (distance(source, nfkd) === 0) === (nfd === nfkd)
      );
    });
    expect(wrong).toEqual([]);
  });

  test('leaves alone every scalar that NormalizationTest.txt does not list', (context) => {
    const listed = new Set(
      unicodeRecords('NormalizationTest.txt', context, variable).map(([source]) => textIn(source)),
    );
    const changed = everyScalar().filter((text) => !listed.has(text) && formD(text) !== text);
    expect(changed).toEqual([]);
  });

  test('counts each emoji of emoji-test.txt as one character, different from the one before', (context) => {
    const emoji = unicodeRecords('emoji-test.txt', context, variable).map(([field]) => textIn(field));
    expect(emoji).toHaveLength(counts.emoji);
    const isRight = (text: string, index: number) =>
      graphemes(text).length === 1 &&
      distance(text, '') === 1 &&
      distance(text, emoji[index - 1] ?? 'a') === 1;
    expect(emoji.filter((text, index) => !isRight(text, index))).toEqual([]);
  });

  test('folds every scalar as the common and full lines of CaseFolding.txt say', (context) => {
    const lines = unicodeRecords('CaseFolding.txt', context, variable).filter(([, status]) =>
      'CF'.includes(status),
    );
    const folding = new Map(lines.map(([from, , to]) => [textIn(from), textIn(to)]));
    expect(folding.size).toBe(counts.foldings);
    const steps = { ...NO_STEPS, foldCase: true };
    const wrong = everyScalar(0x20000).filter((text) => {
      const expected =
        folding.get(text) ?? [...formD(text)].map((part) => folding.get(part) ?? part).join('');
      return fold(text, steps) !== formC(expected);
    });
    expect(wrong).toEqual([]);
  });
});

function everyScalar(end = 0x110000): string[] {
  return Array.from({ length: end }, (_, scalar) => String.fromCodePoint(scalar)).toSpliced(0xd800, 0x800);
}
