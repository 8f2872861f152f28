import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance as distanceOperation } from '../../../harness/operations/distance.ts';
import { limited } from '../../../harness/operations/limited.ts';
import { within } from '../../../harness/operations/within.ts';
import { DistanceError, distance, distanceWithin } from '../../../ts-ref/library/index.ts';
import { contract, expectAgreement, ROOMY, sample } from '../support/reference.ts';
import { smallLimits, TRICKY, textOver, trickyPair } from '../support/texts.ts';

const WORD_EDGES = [1, 2, 31, 32, 33, 63, 64, 65, 96, 97, 128, 129, 257];

test('pairs that share their ends agree with the reference, wherever the cuts fall', () => {
  expectAgreement(distanceOperation, sample(trickyPair, 30_000));
});

test('every tricky scalar, beside every other, agrees with the reference', () => {
  const pairs = TRICKY.flatMap((x) =>
    TRICKY.flatMap((y) => [
      { a: x, b: y },
      { a: x + y, b: x },
      { a: x + y, b: y },
      { a: x + y, b: y + x },
      { a: `a${x}`, b: `a${y}` },
      { a: `${x}a`, b: `${y}a` },
    ]),
  );
  expectAgreement(distanceOperation, pairs);
});

test.each([[['a', 'b']], [[...'abcdefghij']], [['é', 'e\u0301', '👨', 'कि', '가']]])(
  'lengths around the edges of a word agree with the reference, over %j',
  (alphabet) => {
    const pairs = WORD_EDGES.flatMap((m) =>
      WORD_EDGES.flatMap((n) => sample(fc.tuple(textOver(alphabet, m, m), textOver(alphabet, n, n)), 2)),
    );
    // Different ends keep the whole of both texts in the kernel.
    const inputs = pairs.flatMap(([a, b]) => [
      { a, b, limits: ROOMY },
      { a: `<${a.slice(2)}<`, b: `>${b.slice(2)}>`, limits: ROOMY },
    ]);
    expectAgreement(limited, inputs);
  },
);

test('the cut-off is exact just below, at and above the distance, however the best path wanders', () => {
  const part = textOver([...'abcdefgh'], 70);
  const inputs = sample(fc.tuple(part, part, part, part), 400)
    .flatMap(([w, x, y, z]) => [
      { a: w + x, b: x + y },
      { a: `<${w}${x}${y}`, b: `>${w}${z.slice(0, 3)}${y}>` },
      { a: w + x + y, b: y + z },
    ])
    .flatMap(({ a, b }) => {
      const found = distance(a, b, ROOMY);
      return [0, Math.max(0, found - 1), found, found + 1].map((max) => ({ a, b, max, limits: ROOMY }));
    });
  expectAgreement(within, inputs);
});

test("a caller's limits are checked in the contract's order, before any shortcut", () => {
  const inputs = sample(fc.tuple(trickyPair, smallLimits, fc.nat(4)), 10_000).flatMap(
    ([pair, limits, max]) => [
      { ...pair, limits, max },
      { a: pair.a, b: pair.a, limits, max },
    ],
  );
  expectAgreement(limited, inputs);
  expectAgreement(within, inputs);
});

test("a limit that is left out or undefined is the contract's", () => {
  const { characters } = contract.limits;
  const limits = { bytes: Infinity, characters: undefined };
  expect(distance('a'.repeat(characters), '', limits)).toBe(characters);
  expect(() => distance('a'.repeat(characters + 1), '', limits)).toThrow(
    new DistanceError('inputLimit', `\`a\` is over the limit of ${characters} characters`),
  );
});

test.each([
  ['ab', 'é构', { bytes: 4 }, 'inputLimit', '`b` is over the limit of 4 bytes'],
  ['abc', '', { characters: 2 }, 'inputLimit', '`a` is over the limit of 2 characters'],
  ['abc', 'ab', { cells: 5 }, 'workLimit', '3 by 2 characters is over the limit of 5 cells'],
] as const)('%j against %j under %j is refused with the cause', (a, b, limits, kind, message) => {
  expect(() => distance(a, b, { ...ROOMY, ...limits })).toThrow(
    expect.objectContaining({ name: 'DistanceError', kind, message }),
  );
});

test('Infinity is allowed for the cut-off and for every limit', () => {
  const limits = { bytes: Infinity, characters: Infinity, cells: Infinity };
  expect(distanceWithin('kitten', 'sitting', Infinity, limits)).toBe(3);
});

test('a refusal part of the way through a text leaves nothing behind for the next call', () => {
  expect(() => distance('👨e\u0301👩', 'x', { ...ROOMY, characters: 2 })).toThrow(DistanceError);
  expect(distance('👩é', '👨e\u0301', ROOMY)).toBe(1);
});

test('tens of thousands of different characters all stay different', () => {
  const characters = Array.from({ length: 40_000 }, (_, index) =>
    String.fromCodePoint(0x4e00 + (index % 400), 0xe0100 + Math.floor(index / 400)),
  );
  const [a, b] = [characters.slice(0, 20_000), characters.slice(20_000)];
  expect(distance(a.join(''), b.join(''), ROOMY)).toBe(20_000);
  expect(distance(a.join(''), [...a.slice(7), ...b.slice(0, 5)].join(''), ROOMY)).toBe(12);
});

test('texts on either side of the size of the shared buffers get the right distance', () => {
  for (const length of [2047, 2048, 2049, 4095, 4096, 4097]) {
    for (const character of ['a', '\u1F82', '👨']) {
      const middle = character.repeat(length - 2);
      expect(distance(`<${middle}<`, `>${middle}\u0301>`, ROOMY)).toBe(3);
      expect(distance(`<${middle}<`, 'x'.repeat(40), ROOMY)).toBe(length);
    }
  }
  for (const length of [32_767, 32_768, 32_769]) {
    expect(distance('a'.repeat(length - 40), `<${'a'.repeat(38)}>`, ROOMY)).toBe(length - 78);
  }
});

test('a cut-off makes a pair of a million characters each feasible', () => {
  const middle = 'abcdefghij'.repeat(100_000);
  expect(distanceWithin(`<${middle}`, `${middle}>`, 2, ROOMY)).toBe(2);
  expect(distanceWithin(`<${middle}`, `${middle}>`, 1, ROOMY)).toBeUndefined();
});

test('a character with 400,000 marks out of order equals its sorted spelling, and no other', () => {
  const mixed = `a${'\u0301\u0323'.repeat(200_000)}`;
  const sorted = `a${'\u0323'.repeat(200_000)}${'\u0301'.repeat(200_000)}`;
  expect(distance(mixed, sorted, ROOMY)).toBe(0);
  expect(distance(mixed, sorted.slice(0, -1), ROOMY)).toBe(1);
});
