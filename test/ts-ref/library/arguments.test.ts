import { describe, expect, test } from 'vitest';
import {
  distance,
  distanceWithin,
  graphemes,
  preprocess,
  SearchIndex,
} from '../../../ts-ref/library/index.ts';

const TOO_LONG = 'a'.repeat(10);
const limits = { bytes: 1, characters: 1 };
const index = new SearchIndex(['a'], { limits });

// Each text is over a limit too, since a bad option comes first.
describe.each<[string, number, (value: number) => unknown]>([
  ['max', 0, (max) => distanceWithin(TOO_LONG, '', max, limits)],
  ['limits.bytes', 0, (bytes) => distance(TOO_LONG, '', { ...limits, bytes })],
  ['limits.characters', 0, (characters) => distanceWithin(TOO_LONG, '', 1, { ...limits, characters })],
  ['limits.cells', 0, (cells) => preprocess(TOO_LONG, { limits: { ...limits, cells } })],
  ['limits.cells', 0, (cells) => new SearchIndex([], { limits: { cells } })],
  ['maxDistance', 0, (maxDistance) => index.suggest(TOO_LONG, { maxDistance })],
  ['limit', 1, (limit) => index.suggest('', { limit })],
  ['budget.candidates', 0, (candidates) => index.suggest(TOO_LONG, { budget: { candidates } })],
  ['budget.cells', 0, (cells) => index.suggest(TOO_LONG, { budget: { cells } })],
])('%s', (name, least, call) => {
  const expected = `Expected \`${name}\` to be a whole number of ${least} or more, got`;

  test('is a RangeError when too small, fractional or NaN', () => {
    for (const value of [least - 1, 1.5, Number.NaN, -Infinity]) {
      expect(() => call(value)).toThrow(new RangeError(`${expected} ${value}`));
    }
  });

  test('is a TypeError when it is not a number', () => {
    expect(() => call('2' as never)).toThrow(new TypeError(`${expected} a string`));
    expect(() => call(null as never)).toThrow(new TypeError(`${expected} null`));
  });
});

test.each<[string, () => unknown]>([
  ['`a` to be a string, got 1', () => distance(1 as never, '')],
  ['`b` to be a string, got undefined', () => distanceWithin('', undefined as never, 1)],
  [
    '`max` to be a whole number of 0 or more, got undefined',
    () => distanceWithin('', '', undefined as never),
  ],
  ['`limits` to be an object, got 2', () => distance('', '', 2 as never)],
  ['`text` to be a string, got an object', () => graphemes(['a'] as never)],
  ['`text` to be a string, got null', () => preprocess(null as never)],
  ['`options` to be an object, got true', () => preprocess('', true as never)],
  ['`steps.foldCase` to be true or false, got 0', () => preprocess('', { steps: { foldCase: 0 as never } })],
  ['`candidates` to be an array or another iterable, got a string', () => new SearchIndex('abc')],
  [
    '`candidates` to be an array or another iterable, got undefined',
    () => new SearchIndex(undefined as never),
  ],
  ['`candidates[1]` to be a string or an object, got null', () => new SearchIndex(['a', null as never])],
  ['`candidates[0].text` to be a string, got undefined', () => new SearchIndex([{ name: 'a' } as never])],
  [
    '`candidates[0].category` to be a string, got 7',
    () => new SearchIndex([{ text: 'a', category: 7 as never }]),
  ],
  ['`query` to be a string, got a symbol', () => index.suggest(Symbol('a') as never)],
  ['`category` to be a string, got null', () => index.suggest('a', { category: null as never })],
  ['`budget` to be an object, got 100', () => index.suggest('a', { budget: 100 as never })],
])('a TypeError says that it expected %s', (message, call) => {
  expect(call).toThrow(new TypeError(`Expected ${message}`));
});
