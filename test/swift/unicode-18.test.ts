/** `swift test` runs the files of the shipped contract's version. */
import { expect, test } from 'vitest';
import { withChoices } from '../../harness/contract/choices.ts';
import { loadContract } from '../../harness/contract/load.ts';
import { loadUnicode } from '../../harness/contract/unicode.ts';
import { distance } from '../../harness/operations/distance.ts';
import { graphemes } from '../../harness/operations/graphemes.ts';
import { preprocess } from '../../harness/operations/preprocess.ts';
import { NO_LIMITS } from '../../ts-ref/reference/contract.ts';
import { compose, decompose } from '../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf } from '../../ts-ref/reference/unicode.ts';
import { textIn, unicodeRecords } from '../ts-ref/support/unicode-files.ts';
import { type Answered, expectAnswers } from './driver.ts';

const unicode = loadUnicode('18.0.0');
const contract = withChoices({ ...loadContract(), unicode }, { unit: 'grapheme', limits: NO_LIMITS });

test("under Unicode 18, the library passes every line of Unicode's test files", async (context) => {
  const records = (file: string) => unicodeRecords(file, context, 'UNICODE_18_TEST_DIR');
  const breaks = records('GraphemeBreakTest.txt').map(([line]) => line.split('÷').slice(1, -1).map(textIn));
  const emoji = records('emoji-test.txt').map(([field]) => [textIn(field)]);
  const forms = records('NormalizationTest.txt').map((fields) => fields.map(textIn));
  const foldings = records('CaseFolding.txt').filter(([, status]) => 'CF'.includes(status));
  expect([breaks, emoji, forms, foldings].map(({ length }) => length)).toEqual([853, 5244, 20_171, 1606]);

  await expectAnswers(contract, [
    ...[...breaks, ...emoji].flatMap((characters) => [
      splits(characters),
      measures(characters.join(''), '', characters.length),
    ]),
    ...forms.flatMap(([source, nfc, nfd, nfkc, nfkd]) => [
      ...[...new Set([source, nfc, nfd])].map((text) => folds(text, nfc)),
      ...[...new Set([nfkc, nfkd])].map((text) => folds(text, nfkc)),
      measures(source, nfd, 0),
    ]),
    ...foldings.map(([from, , to]) => folds(textIn(from), formC(textIn(to)), { foldCase: true })),
  ]);
});

function splits(characters: string[]): Answered {
  return [{ operation: graphemes, input: { text: characters.join('') } }, graphemes.write(characters)];
}

function measures(a: string, b: string, expected: number): Answered {
  return [{ operation: distance, input: { a, b } }, distance.write(expected)];
}

function folds(text: string, expected: string, { foldCase = false } = {}): Answered {
  const steps = { foldWidth: false, foldCase, removeAccents: false, foldVariants: false };
  const answer = preprocess.write({ version: contract.preprocessing.version, text: expected });
  return [{ operation: preprocess, input: { text, steps } }, answer];
}

const formC = (text: string) => textOf(compose(decompose(scalarsOf(text), unicode), unicode));
