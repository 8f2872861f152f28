import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSpec } from '../../../harness/spec/load.ts';
import { regenerate, staleFiles } from '../../../harness/spec/regenerate.ts';
import { cases, type SpecFolder, specFolder, withCases } from './spec-folder.ts';

const FROZEN = 'generated/frozen-answers.json';
const CHANGED = 'Changed since the answers were frozen:';

function run(folder: SpecFolder, check = false) {
  const { ok, lines } = regenerate(folder.directory, { check });
  return { ok, lines: lines.map(folder.local) };
}

function frozenFolder(...entries: string[]) {
  const folder = withCases(...entries);
  run(folder);
  return folder;
}

const stale = (folder: SpecFolder) => staleFiles(loadSpec(folder.directory)).map(folder.local);
const raiseVersion = (folder: SpecFolder) => folder.edit('contract.yaml', /^version: 1/, 'version: 2');

test("A user's spec gets a page, two schemas and frozen answers, once", () => {
  const folder = specFolder();
  expect(run(folder)).toEqual({
    ok: true,
    lines: [
      'Wrote:',
      '  generated/CONTRACT.md',
      '  generated/contract.schema.json',
      '  generated/fixtures.schema.json',
      `  ${FROZEN}`,
    ],
  });
  expect(run(folder)).toEqual({ ok: true, lines: ['The generated files are up to date.'] });
});

test('A change of behaviour is printed, and refused until the version goes up', () => {
  const folder = frozenFolder();
  const before = folder.generated();
  folder.edit('contract.yaml', 'bytes: 16384', 'bytes: 16383');
  const changes = [
    '  limits.bytes: 16384 -> 16383',
    '  "bytes-at-limit" (a: {join: ["\\u00E9", {repeat: "\\u0301", times: 8191}]}, b: x) was distance: 1; now error: inputLimit',
  ];
  expect(run(folder)).toEqual({
    ok: false,
    lines: [
      CHANGED,
      ...changes,
      'Nothing was written. To change behaviour, raise version to 2 in contract.yaml.',
    ],
  });
  expect(folder.generated()).toEqual(before);

  raiseVersion(folder);
  expect(run(folder)).toEqual({
    ok: true,
    lines: [CHANGED, '  version: 1 -> 2', ...changes, 'Wrote:', '  generated/CONTRACT.md', `  ${FROZEN}`],
  });
  expect(run(folder, true).ok).toBe(true);
});

test.each([
  ['bytes: 16384', 'bytes: 16385'],
  ['characters: 512', 'characters: 511'],
  ['cells: 65536', 'cells: 65537'],
  ['maxDistance: 2', 'maxDistance: 3'],
  ['limit: 10', 'limit: 9'],
  ['candidates: 1000000', 'candidates: 1000001'],
  ['cells: 250000000', 'cells: 250000001'],
])('Changing %s to %s needs the version raised, and nothing else', (from, to) => {
  const folder = frozenFolder();
  folder.edit('contract.yaml', from, to);
  expect(run(folder).ok).toBe(false);
  raiseVersion(folder);
  expect(run(folder).ok).toBe(true);
});

test('A change of preprocessing needs both versions raised', () => {
  const folder = frozenFolder();
  folder.edit('contract.yaml', '0300..0344', '0300..0343');
  expect(run(folder).lines).toEqual([
    CHANGED,
    '  preprocessing.accents changed',
    'Nothing was written. To change behaviour, raise version to 2 and raise preprocessing.version to 2 in contract.yaml.',
  ]);
  raiseVersion(folder);
  expect(run(folder).lines.at(-1)).toBe(
    'Nothing was written. To change behaviour, raise preprocessing.version to 2 in contract.yaml.',
  );
  folder.edit('contract.yaml', '  version: 1', '  version: 2');
  expect(run(folder).ok).toBe(true);
});

test('A version cannot go down', () => {
  const folder = specFolder();
  raiseVersion(folder);
  run(folder);
  folder.edit('contract.yaml', /^version: 2/, 'version: 1');
  expect(run(folder)).toEqual({
    ok: false,
    lines: [
      CHANGED,
      '  version: 2 -> 1',
      'Nothing was written. To change behaviour, raise version to 3 in contract.yaml.',
    ],
  });
});

test('An answer that changes under the same values is refused too, though its fixture is gone', () => {
  const folder = frozenFolder('name: n, text: Q, preprocessed: q');
  rmSync(folder.path('fixtures/a.yaml'));
  folder.edit(FROZEN, '"v1 [71]"', '"v1 [51]"');
  expect(run(folder).lines).toEqual([
    CHANGED,
    '  "n" (text: Q) was preprocessed: Q; now preprocessed: q',
    'Nothing was written. To change behaviour, raise version to 2 and raise preprocessing.version to 2 in contract.yaml.',
  ]);
  expect(stale(folder)).toEqual([FROZEN]);
});

test('Written answers that a change contradicts are listed, and nothing is written', () => {
  const folder = frozenFolder(
    'name: fine, a: a, b: b, distance: 1',
    'name: long, a: abcde, b: a, distance: 4',
  );
  const before = [folder.generated(), folder.read('fixtures/a.yaml')];
  raiseVersion(folder);
  folder.edit('contract.yaml', 'characters: 512', 'characters: 4');
  expect(folder.problems(regenerate)).toEqual([
    'fixtures/a.yaml:3: "long" expects distance: 4, but the contract gives error: inputLimit',
  ]);
  expect([folder.generated(), folder.read('fixtures/a.yaml')]).toEqual(before);
});

test('A check names the stale files and the command, and writes nothing', () => {
  const folder = frozenFolder();
  rmSync(folder.path('generated/CONTRACT.md'));
  expect(run(folder, true)).toEqual({
    ok: false,
    lines: ['Stale generated files:', '  generated/CONTRACT.md', "Run `edit-parity spec --spec 'DIR'`."],
  });
  expect(existsSync(folder.path('generated/CONTRACT.md'))).toBe(false);
  folder.edit('contract.yaml', 'limit: 10', 'limit: 11');
  expect(run(folder, true).lines.at(-1)).toBe(
    "First raise version to 2 in contract.yaml, then run `edit-parity spec --spec 'DIR'`.",
  );
});

test('A checkout with CR LF is not stale', () => {
  const folder = frozenFolder('name: n, a: a, b: b, distance: 1');
  for (const name of [
    'contract.yaml',
    'fixtures/a.yaml',
    ...Object.keys(folder.generated()).map((name) => `generated/${name}`),
  ]) {
    folder.edit(name, /\n/g, '\r\n');
  }
  expect(run(folder, true).ok).toBe(true);
});

test('Any request survives being frozen', () => {
  const folder = frozenFolder(
    'name: "$& \\uD800", a: {repeat: "\\t%\\uD800\\u2028\\U0001F4A9", times: 50}, b: "", distance: 250',
  );
  expect(folder.read(FROZEN)).toMatch(/^[\n -~]+$/);
  expect(run(folder, true)).toEqual({ ok: true, lines: ['The generated files are up to date.'] });
});

test.each([
  ['"format": 1', '"format": 2', 'format 2 needs a newer edit-parity; this one reads 1'],
  ['"answers"', '<<<<<<< HEAD', 'the frozen answers are damaged; restore the file from version control'],
  ['["distance"', '["unheard-of"', 'the frozen answers are damaged; restore the file from version control'],
])('Frozen answers that cannot be read are not overwritten: %s as %s', (from, to, message) => {
  const folder = frozenFolder();
  folder.edit(FROZEN, from, to);
  expect(folder.problems(regenerate)).toEqual([`${FROZEN}: ${message}`]);
  expect(stale(folder)).toEqual([FROZEN]);
});

test("A user's gate finds a spec stale for a change of contract, but not for a new fixture or no generated folder", () => {
  const folder = specFolder();
  expect(stale(folder)).toEqual([]);
  run(folder);
  folder.write('fixtures/new.yaml', cases('name: n, a: a, b: b, distance: 1'));
  expect(stale(folder)).toEqual([]);
  folder.edit('contract.yaml', 'cells: 65536', 'cells: 65537');
  expect(stale(folder)).toEqual([FROZEN]);
});
