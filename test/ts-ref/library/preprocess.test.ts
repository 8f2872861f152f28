import fc from 'fast-check';
import { expect, test } from 'vitest';
import { preprocess as preprocessOperation } from '../../../harness/operations/preprocess.ts';
import { DistanceError, preprocess } from '../../../ts-ref/library/index.ts';
import { contract, expectAgreement, ROOMY, sample } from '../support/reference.ts';
import { anySteps, smallLimits, textOver, trickyText } from '../support/texts.ts';

const { unicode } = contract;

test('tricky texts agree with the reference, under any steps and limits', () => {
  const limits = fc.option(smallLimits, { nil: undefined, freq: 2 });
  expectAgreement(
    preprocessOperation,
    sample(fc.record({ text: trickyText, steps: anySteps, limits }), 20_000),
  );
});

test('tricky texts between runs that need no folding agree with the reference', () => {
  const parts = fc.array(fc.oneof(trickyText, textOver([...'ae 가カ'], 12)), { minLength: 3, maxLength: 6 });
  expectAgreement(
    preprocessOperation,
    sample(parts, 5000).map((texts) => ({ text: texts.join(''), limits: ROOMY })),
  );
});

test('every scalar of the first three planes agrees with the reference', () => {
  const texts = Array.from({ length: 0x30000 }, (_, scalar) => ({ text: String.fromCodePoint(scalar) }));
  expectAgreement(preprocessOperation, texts);
});

test('every mark on a base of each script, and every base under common marks, agrees with the reference', () => {
  const marks = Object.values(unicode.data.combiningClass)
    .flat()
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
  const onBases = [...'aαегкक'].flatMap((base) => marks.map((mark) => base + String.fromCodePoint(mark)));
  const edges = Object.values(unicode.data.script)
    .flat()
    .flatMap(([first, last]) => [Math.max(0, first - 1), first, last, last + 1]);
  const underMarks = edges.map((base) => `${String.fromCodePoint(base)}\u0300\u0301\u0308`);
  expectAgreement(
    preprocessOperation,
    [...onBases, ...underMarks].map((text) => ({ text })),
  );
});

test('the result has the original and the version, and steps that are left out stay on', () => {
  expect(preprocess('ＡÉß', { steps: { removeAccents: false, foldCase: undefined }, limits: ROOMY })).toEqual(
    {
      text: 'aéss',
      original: 'ＡÉß',
      version: contract.preprocessing.version,
    },
  );
});

test('a refusal says whether the text was too long before or after', () => {
  const limits = { ...ROOMY, characters: 2 };
  expect(() => preprocess('abc', { limits })).toThrow(
    new DistanceError('inputLimit', '`text` is over the limit of 2 characters'),
  );
  expect(() => preprocess('ﬃ', { limits })).toThrow(
    new DistanceError('inputLimit', '`text`, once preprocessed, is over the limit of 2 characters'),
  );
});

test('a text of a million scalars is folded whole', () => {
  expect(preprocess('Ab𐐀'.repeat(333_334), { limits: ROOMY }).text === 'ab𐐨'.repeat(333_334)).toBe(true);
});
