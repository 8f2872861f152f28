import { expect, test } from 'vitest';
import { graphemes as graphemesOperation } from '../../../harness/operations/graphemes.ts';
import { graphemes } from '../../../ts-ref/library/index.ts';
import { contract, expectAgreement, sample } from '../support/reference.ts';
import { trickyText } from '../support/texts.ts';

test('tricky texts split as the reference splits them', () => {
  expectAgreement(
    graphemesOperation,
    sample(trickyText, 20_000).map((text) => ({ text })),
  );
});

test('characters keep their spelling, lone surrogates too', () => {
  expect(graphemes('e\u0301é\uD83D\u0301\uDC68')).toEqual(['e\u0301', 'é', '\uD83D\u0301', '\uDC68']);
});

test('no limit applies', () => {
  const { bytes, characters } = contract.limits;
  const length = Math.max(bytes, characters) + 1;
  expect(graphemes('a'.repeat(length))).toHaveLength(length);
});
