import { expect, test } from 'vitest';
import { loadUnicode } from '../../../harness/contract/unicode.ts';
import { graphemesOf } from '../../../ts-ref/reference/characters.ts';
import { compose, decompose } from '../../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf } from '../../../ts-ref/reference/unicode.ts';
import { textIn, unicodeRecords } from '../support/unicode-files.ts';

const unicode = loadUnicode('18.0.0');

function records(file, context) {
  const lines = unicodeRecords(file, context, 'UNICODE_18_TEST_DIR');
  expect(lines.length).toBeGreaterThan(700);
  return lines;
}

test('The reference splits every line of GraphemeBreakTest.txt', (context) => {
  for (const [line] of records('GraphemeBreakTest.txt', context)) {
    const characters = line.split('÷').slice(1, -1).map(textIn);
    expect(graphemesOf(characters.join(''), unicode), line).toEqual(characters);
  }
});

test('The reference normalizes every line of NormalizationTest.txt', (context) => {
  const wrong = records('NormalizationTest.txt', context).filter((fields) => {
    const [source, nfc, nfd, nfkc, nfkd] = fields.map(textIn);
    const isRight = (composed, decomposed) => (text) => {
      const parts = decompose(scalarsOf(text), unicode);
      return textOf(parts) === decomposed && textOf(compose(parts, unicode)) === composed;
    };
    return ![source, nfc, nfd].every(isRight(nfc, nfd)) || ![nfkc, nfkd].every(isRight(nfkc, nfkd));
  });
  expect(wrong).toEqual([]);
});

test('Each emoji of emoji-test.txt is one character', (context) => {
  const emoji = records('emoji-test.txt', context).map(([field]) => textIn(field));
  expect(emoji.filter((text) => graphemesOf(text, unicode).length !== 1)).toEqual([]);
});

test('Case folding is the common and full lines of CaseFolding.txt', (context) => {
  const lines = records('CaseFolding.txt', context).filter(([, status]) => 'CF'.includes(status));
  const folding = lines.map(([from, , to]) => [Number.parseInt(from, 16), scalarsOf(textIn(to))]);
  expect(unicode.data.caseFolding).toEqual(Object.fromEntries(folding));
});
