import { expect, test } from 'vitest';
import { BranchSamples } from '../../../harness/cases/branches/samples.ts';
import { classSamples } from '../../../harness/cases/generators/alphabets.ts';
import { range } from '../../../harness/cases/generators/enumerate.ts';
import { CONTEXTS } from '../../../harness/cases/generators/scalars.ts';
import { selectGroups } from '../../../harness/cases/select.ts';
import { withChoices } from '../../../harness/contract/choices.ts';
import { loadUnicode, unicodeVersions } from '../../../harness/contract/unicode.ts';
import { splitClassOf } from '../../../harness/spec/generators/break-machine.ts';
import { loadSpec } from '../../../harness/spec/load.ts';

const spec = loadSpec();
const NONE = { bytes: Infinity, characters: Infinity, cells: Infinity };
const literals = { numbers: [], texts: [], ranges: [] };
const groupsUnder = (choices, names) =>
  selectGroups(names, {
    ...spec,
    contract: withChoices(spec.contract, choices),
    seed: 1,
    runs: 20,
    literals,
    samples: new BranchSamples(),
  });
const inputsUnder = (choices, ...names) =>
  groupsUnder(choices, names).flatMap((group) => [...group.inputs()]);

test.each(unicodeVersions())(
  'under Unicode %s each class has a sample, and the contexts tell all apart',
  (version) => {
    const unicode = loadUnicode(version);
    const { split } = withChoices({ ...spec.contract, unicode }, {});
    const samples = classSamples(unicode);
    const classes = new Set(range(0, 0x1ffff).map((scalar) => splitClassOf(scalar, unicode)));
    expect(samples.map((sample) => splitClassOf(sample.codePointAt(0), unicode)).sort()).toEqual(
      [...classes].sort(),
    );
    const signatures = samples.map((sample) =>
      CONTEXTS.map(([before, after]) => split(before + sample + after).length).join(),
    );
    expect(new Set(signatures).size).toBe(samples.length);
  },
);

test('a law is tried only where it holds', () => {
  const laws = (choices) => groupsUnder(choices, ['laws']).map(({ topic }) => topic);
  expect(laws({})).toEqual(['identity', 'symmetry', 'bounds', 'triangle', 'spelling']);
  expect(laws({ metric: 'osa' })).toEqual(['identity', 'symmetry', 'bounds', 'spelling']);
  expect(laws({ unit: 'scalar' })).toEqual(['identity', 'symmetry', 'bounds', 'triangle']);
});

test.each(['scalar', 'utf16'])(
  'under the unit %s, texts of emoji meet the character limit exactly',
  (unit) => {
    const { split, limits } = withChoices(spec.contract, { unit });
    const texts = inputsUnder({ unit }, 'boundaries/characters').filter(({ a }) => a.includes('\u{1F600}'));
    expect(texts.map(({ a }) => split(a).length)).toEqual(
      expect.arrayContaining([-1, 0, 1].map((offset) => limits.characters + offset)),
    );
  },
);

test.each([
  ['grapheme', NONE],
  ['utf16', NONE],
  ['scalar', { ...NONE, cells: 10_000 }],
  ['grapheme', { ...NONE, characters: 100 }],
])('under the unit %s and the limits %o, every case is finite and can be afforded', (unit, limits) => {
  const { split } = withChoices(spec.contract, { unit, limits });
  const names = ['boundaries', 'lengths', 'properties/long', 'search/limits', 'preprocessing/limits'];
  const inputs = inputsUnder({ unit, limits }, ...names).filter((input) => !input.limits);
  expect(inputs.flatMap(Object.values)).not.toContain(Infinity);
  const pairs = inputs.flatMap(({ a, b = '', text, query, candidates }) =>
    candidates ? candidates.map(({ text }) => [query, text]) : [[a ?? text, b]],
  );
  const cells = pairs
    .filter(([a, b]) => a.length * b.length > 2 ** 21)
    .map(([a, b]) => split(a).length * split(b).length);
  expect(Math.max(...cells)).toBeLessThanOrEqual(2 ** 21);
});

test('only where a limit is absent are there cases far past the usual one', () => {
  const longest = (limits, side) =>
    Math.max(
      ...inputsUnder({ limits }, 'boundaries/absent-limits').map(({ a, b }) => side(a.length, b.length)),
    );
  expect(inputsUnder({}, 'boundaries/absent-limits')).toEqual([]);
  expect(longest(NONE, Math.min)).toBe(1025);
  expect(longest(NONE, Math.max)).toBe(65_537);
  expect(longest({ ...NONE, characters: 400 }, Math.max)).toBe(400);
});

test.each([
  { candidates: 5000, cells: 250_000_000 },
  { candidates: 1_000_000, cells: 1_000_000 },
])('a search goes past a default budget of %j', (budget) => {
  const contract = { ...spec.contract, search: { ...spec.contract.search, budget } };
  const [group] = selectGroups(['search/default-budget'], { ...spec, contract, seed: 1, runs: 20, literals });
  const statusesUnder = (contract) =>
    [...group.inputs()].map((input) => group.operation.expected(input, contract).status);
  expect(statusesUnder(contract)).toContain('partial');
  expect(statusesUnder(spec.contract)).toEqual(['complete', 'complete']);
});
