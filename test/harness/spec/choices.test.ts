import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isInForce, RULE_NAMES } from '../../../harness/contract/rules.ts';
import { limited } from '../../../harness/operations/limited.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { regenerate } from '../../../harness/spec/regenerate.ts';
import { saveCases } from '../../../harness/spec/save.ts';
import { METRICS, NO_LIMITS, UNITS } from '../../../ts-ref/reference/contract.ts';
import { specFolder, withCases } from './spec-folder.ts';

const ALL = METRICS.flatMap((metric) => UNITS.map((unit) => ({ metric, unit })));

test.each([...ALL, { limits: NO_LIMITS }])(
  'Under %j the fixtures hold, and cover just the rules in force',
  (choices) => {
    const { contract, fixtures } = loadSpec(undefined, choices);
    const covered = new Set(fixtures.map(({ rule }) => rule));
    expect(covered).toEqual(new Set(RULE_NAMES.filter((rule) => isInForce(rule, contract))));
    expect(fixtures.filter(({ catches, isTeams }) => !catches || isTeams)).toEqual([]);
  },
);

test('The fixtures hold under Unicode 18, which has some of its own', () => {
  const folder = specFolder();
  for (const name of ['contract.yaml', 'fixtures'])
    cpSync(packagePath('spec', name), folder.path(name), { recursive: true });
  folder.edit('contract.yaml', /^unicode: .*/m, 'unicode: 18.0.0');
  folder.edit('contract.yaml', /^unit: .*/m, 'unit: grapheme');
  expect(folder.written().map(({ name }) => name)).toContain('linker-without-consonant');
});

test("A team's fixture is left out only by its own `when`, and regenerating says so", () => {
  const folder = withCases(
    'name: later, when: {metric: osa, unit: [scalar, utf16]}, a: ab, b: ba, distance: 1',
    'name: now, when: {unit: [grapheme, utf16]}, rule: swap-costs-one, a: ab, b: ba, distance: 2',
  );
  expect(folder.written().map(({ name }) => name)).toEqual(['now']);
  expect(regenerate(folder.directory).lines.slice(0, 2).map(folder.local)).toEqual([
    'Fixtures left out under this contract:',
    '  fixtures/a.yaml:2: "later" is for metric osa and unit scalar or utf16',
  ]);
});

test.each([
  ['{metric: damerau}', 'when.metric must be one or a list of levenshtein, osa, but is "damerau"'],
  ['{unit: []}', 'when.unit must not be empty, but is a list'],
  ['{units: utf16}', 'unknown key "units"; the keys here are metric, unit, unicode'],
])('`when: %s` is an error', (when, message) => {
  expect(withCases(`name: n, when: ${when}, a: x, b: x, distance: 0`).problems()).toEqual([
    `fixtures/a.yaml:2: ${message}`,
  ]);
});

test('A case with no limits can be saved and frozen', () => {
  const folder = specFolder();
  const input = { a: 'a'.repeat(600), b: 'b', limits: NO_LIMITS };
  saveCases(loadSpec(folder.directory), [{ name: 'n', operation: limited, input }]);
  expect(folder.written()).toMatchObject([{ expected: 600 }]);
  regenerate(folder.directory);
  expect(regenerate(folder.directory, { check: true }).ok).toBe(true);
});
