import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatText, parseText } from '../../../harness/text/notation.ts';

const unit = fc.constantFrom(..."ab7u{}\\-'[#\n\0\u00E9\u{1F600}", '\uD800', '\uDC00');
const text = fc
  .array(fc.tuple(fc.string({ unit, maxLength: 3 }), fc.constantFrom(1, 1, 2, 9, 300)))
  .map((repeats) => repeats.map(([part, times]) => part.repeat(times)).join(''));

test('any text is written in printable ASCII, not as an option, and read back whole', () => {
  const survives = (original) => {
    expect(formatText(original)).toMatch(/^(?!-)[ -~]*$/);
    expect(parseText(formatText(original))).toBe(original);
  };
  fc.assert(fc.property(text, survives), { seed: 1, numRuns: 500 });
});

test('a long text is written as repeats', () => {
  expect(formatText(`x${'e\u0301'.repeat(257)}`)).toBe('x\\257{e\\u{301}}');
});

test('text typed as it is stays so', () => {
  expect(parseText('构建 {a}\\n')).toBe('构建 {a}\n');
});

test.each(['\\q', '\\', '\\u{110000}', '\\u00E9', '\\3{a'])('%s is refused as no escape', (argument) => {
  expect(() => parseText(argument)).toThrow(/ is not an escape\. Write \\u\{E9\} for a code point/);
});

test('a huge repeat is refused before it is made', () => {
  expect(() => parseText('\\99999999999{ab}')).toThrow(
    'The repeats make a text longer than 1000000 UTF-16 units.',
  );
});
