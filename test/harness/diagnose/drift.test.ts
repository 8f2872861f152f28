import { expect, test } from 'vitest';
import { isDrift, parseView, scriptOf } from '../../../harness/diagnose/drift.ts';
import { terms } from '../check/options.ts';

const { limits } = terms.contract;

test("only the answer that the runtime's own splitting gives is drift", () => {
  const pair = { a: '\u1780\u17D2\u1780', b: '' };
  const view = parseView('0\t0 1\t');
  expect(['2', '3', '0', 'error workLimit'].map((answer) => isDrift(pair, answer, view, limits))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('0 for strings that the runtime finds equal is drift, unless a limit comes first', () => {
  const pair = { a: '\u{1F468}\u200D\u21AE', b: '\u{1F468}\u200D\u2194\u0338' };
  expect(isDrift(pair, '0', parseView('1\t0 1\t2'), limits)).toBe(true);
  expect(isDrift(pair, '0', parseView('0\t0 1\t2'), limits)).toBe(false);
  expect(isDrift(pair, '0', parseView('1\t0 1\t2'), { ...limits, cells: 1 })).toBe(false);
});

test.each([
  ['\u1780\u17D2\u1780', 'Khmer'],
  ['\u0915\u094D\u034F\u0937', 'Devanagari'],
  ['\u{1F468}\u200D\u{1F469}', 'Emoji'],
  ['a\u1ADD', 'Latin'],
  ['a\u1ADD\u05B0', 'Mixed'],
  ['\u0915\u17D2\u0937', 'Mixed'],
  ['\r\n', 'Common'],
])('%j is filed under %s', (a, script) => {
  expect(scriptOf({ a, b: 'x' }, terms.unicode)).toBe(script);
});
