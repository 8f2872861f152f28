import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withChoices } from '../../../../harness/contract/choices.ts';
import { loadContract } from '../../../../harness/contract/load.ts';
import { derivedFixtures } from '../../../../harness/spec/derived/index.ts';
import { METRICS, UNITS } from '../../../../ts-ref/reference/contract.ts';

const shipped = withChoices(loadContract(), { metric: 'levenshtein', unit: 'grapheme' });
const under = (bytes: number, characters: number, cells: number) => {
  const fixtures = derivedFixtures({ ...shipped, limits: { bytes, characters, cells } });
  return Object.fromEntries(fixtures.map((fixture) => [fixture.name, fixture]));
};

test('257 characters on each side are over a work limit of 65,536, even when they are equal', () => {
  const fixtures = under(16384, 512, 65536);
  const [a, b] = ['a'.repeat(257), 'b'.repeat(257)];
  expect(fixtures['work-over-limit']).toMatchObject({ input: { a, b }, expected: { name: 'workLimit' } });
  expect(fixtures['work-before-equal']).toMatchObject({
    input: { a, b: a },
    expected: { name: 'workLimit' },
  });
});

test('A limit that cannot be reached has no fixture that claims to pass it', () => {
  expect(under(16384, 512, 512 ** 2)).not.toHaveProperty('work-over-limit');
  expect(under(100, 512, 65536)).not.toHaveProperty('characters-over-limit');
  expect(under(100, 512, 65536)).toHaveProperty('bytes-over-limit');
});

test('Answers by construction agree with the reference under any contract', () => {
  const size = (max: number) => fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max }));
  const limit = (max: number) => fc.option(size(max), { nil: Infinity, freq: 4 });
  const limits = fc.record({ bytes: limit(1200), characters: limit(400), cells: limit(90_000) });
  const [metric, unit] = [fc.constantFrom(...METRICS), fc.constantFrom(...UNITS)];
  const search = fc.record({
    metric,
    maxDistance: fc.nat(30),
    charactersPerTypo: fc.option(size(12), { nil: undefined }),
    limit: size(30),
    budget: fc.constant({ candidates: 1, cells: 1 }),
  });
  const agrees = fc.property(fc.record({ metric, unit, limits, search }), (values) => {
    const contract = withChoices({ ...shipped, ...values }, {});
    for (const { name, operation, input, expected } of derivedFixtures(contract)) {
      expect(operation.expected(input, contract), name).toEqual(expected);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});
