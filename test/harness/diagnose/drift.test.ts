import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { driftOf, probe, scriptOf } from '../../../harness/diagnose/drift.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { Thrown } from '../../../harness/protocol/answer.ts';

const terms = loadContract();
const causeOf = (input, actual, view, contract = terms) =>
  driftOf({ operation: distance, input, actual }, probe.read(view), contract)?.name;

test("only the answer that the runtime's own splitting gives is drift", () => {
  const pair = { a: '\u1780\u17D2\u1780', b: '' };
  const causes = [2, 3, 0, new Thrown('workLimit')].map((answer) => causeOf(pair, answer, '0\t0 1\t'));
  expect(causes).toEqual(['Khmer', undefined, undefined, undefined]);
});

test('0 for strings that the runtime finds equal is named as the shortcut, unless a limit comes first', () => {
  const pair = { a: '\u{1F468}\u200D\u21AE', b: '\u{1F468}\u200D\u2194\u0338' };
  expect(causeOf(pair, 0, '1\t0 1\t2')).toBe('a == b shortcut');
  expect(causeOf(pair, 0, '0\t0 1\t2')).toBeUndefined();
  expect(causeOf(pair, 0, '1\t0 1\t2', { ...terms, limits: { ...terms.limits, cells: 1 } })).toBeUndefined();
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
