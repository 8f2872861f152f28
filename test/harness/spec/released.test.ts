/** released/ is a spec folder as the first release's `init` wrote it. It is never regenerated. */
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSpec } from '../../../harness/spec/load.ts';
import { regenerate, staleFiles } from '../../../harness/spec/regenerate.ts';
import { cases, specFolder } from './spec-folder.ts';

function released() {
  const folder = specFolder();
  cpSync(new URL('released', import.meta.url), folder.directory, { recursive: true });
  return folder;
}

const teamsOwn = (directory) =>
  loadSpec(directory).fixtures.flatMap(({ name, isTeams }) => (isTeams ? name : []));

test('A released spec is not stale, and freezes to the same bytes', () => {
  const folder = released();
  const frozen = folder.read('generated/frozen-answers.json');
  expect(staleFiles(loadSpec(folder.directory))).toEqual([]);
  expect(regenerate(folder.directory).ok).toBe(true);
  expect(folder.read('generated/frozen-answers.json')).toBe(frozen);
});

test("A copied fixture is not the team's, whatever its answer, until its name or question changes", () => {
  const folder = released();
  folder.edit('contract.yaml', '["0415", "0435"]', '["0415"]');
  folder.edit('fixtures/preprocessing.yaml', 'preprocessed: "\\u0435"', 'preprocessed: "\\u0451"');
  expect(teamsOwn(folder.directory)).toEqual([]);

  folder.edit('fixtures/preprocessing.yaml', 'name: sharp-s', 'name: renamed');
  folder.edit('fixtures/search.yaml', '[cart, dog, cat]', '[cart, cow, cat]');
  folder.write('fixtures/z.yaml', cases('name: ours, text: A, preprocessed: a'));
  expect(teamsOwn(folder.directory)).toEqual(['renamed', 'nearest-first', 'ours']);
});

test('A released spec takes other choices with no edit to its fixtures, once its version is raised', () => {
  const folder = released();
  folder.edit('contract.yaml', /limits:.*?\n\n/s, 'metric: osa\nunit: utf16\nlimits: none\n');
  expect(staleFiles(loadSpec(folder.directory))).toHaveLength(1);
  expect(regenerate(folder.directory)).toMatchObject({
    ok: false,
    lines: expect.arrayContaining([
      '  metric: levenshtein -> osa',
      '  unit: grapheme -> utf16',
      '  limits.bytes: 16384 -> none',
    ]),
  });

  folder.edit('contract.yaml', 'version: 1', 'version: 2');
  expect(regenerate(folder.directory).ok).toBe(true);
  expect(staleFiles(loadSpec(folder.directory))).toEqual([]);
  expect(folder.read('generated/CONTRACT.md')).toContain('| swap | metric levenshtein |');
});
