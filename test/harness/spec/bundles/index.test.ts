import { createHash } from 'node:crypto';
import { existsSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staleBundles } from '../../../../harness/spec/bundles/index.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import { regenerate, staleFiles } from '../../../../harness/spec/regenerate.ts';
import { folderWith } from '../../../scratch.ts';
import { editParity } from '../../cli/run.ts';
import { CONTRACT, type SpecFolder, specFolder } from '../spec-folder.ts';

const stale = (folder: SpecFolder) => staleFiles(loadSpec(folder.directory)).map(folder.local);
const bundle = (folder: SpecFolder, place: string, ...flags: string[]) =>
  editParity(folder.path(place), ['bundle', '--spec', folder.directory, ...flags]);

function withBundle(): SpecFolder {
  const folder = specFolder({ 'bundles.yaml': 'web/fuzzy.ts: typescript\n' });
  expect(regenerate(folder.directory).ok).toBe(true);
  return folder;
}

test('bundle lists what it writes, and a changed contract fails the gate until spec rewrites both', async () => {
  const folder = specFolder({ 'web/x': '', 'ios/x': '' });
  await bundle(folder, 'web', '--language', 'typescript');
  await bundle(folder, 'ios');
  folder.edit('bundles.yaml', 'typescript', 'typescript # the site');
  await bundle(folder, 'ios', '--no-tests');
  expect(folder.read('bundles.yaml')).toMatch(
    /^# Where .*\n\nweb\/edit-distance.ts: typescript # the site\nios\/edit-distance.swift: swift\n$/,
  );
  expect(stale(folder)).toEqual([]);

  folder.edit('contract.yaml', 'characters: 512', 'characters: 487');
  expect(stale(folder)).toEqual([
    'web/edit-distance.ts (made under another contract)',
    'ios/edit-distance.swift (made under another contract)',
  ]);
  expect(regenerate(folder.directory).ok).toBe(true);
  expect(stale(folder)).toEqual([]);
  for (const file of ['web/edit-distance.ts', 'ios/edit-distance.swift']) {
    expect(folder.read(file)).toMatch(/characters\b.*\b487\b/);
  }
});

test('a bundle that is edited or missing fails the gate, and is written again even without its first line', () => {
  const folder = withBundle();
  const written = folder.read('web/fuzzy.ts');
  folder.write('web/fuzzy.ts', written.replaceAll('\n', '\r\n'));
  expect(stale(folder)).toEqual([]);

  folder.write('web/fuzzy.ts', written.replace(/.*\n/, '').replace('"characters":512', '"characters":9'));
  expect(stale(folder)).toEqual(['web/fuzzy.ts (edited)']);
  regenerate(folder.directory);
  expect(folder.read('web/fuzzy.ts')).toBe(written);

  rmSync(folder.path('web/fuzzy.ts'));
  expect(stale(folder)).toEqual(['web/fuzzy.ts (missing; if it was moved or dropped, edit bundles.yaml)']);
});

test('a bundle from another version of edit-parity passes the gate, and spec brings it up to date', () => {
  const folder = withBundle();
  const written = folder.read('web/fuzzy.ts');
  const code = 'export const older = true;\n';
  const digest = createHash('sha256').update(code).digest('hex').slice(0, 12);
  folder.write('web/fuzzy.ts', written.replace(/, code \w+\n.*/s, `, code ${digest}\n${code}`));
  expect(stale(folder)).toEqual([]);
  regenerate(folder.directory);
  expect(folder.read('web/fuzzy.ts')).toBe(written);
});

test("a team's own file is never written over, be it listed or in the way", async () => {
  const folder = specFolder({ 'edit-distance.ts': 'export const mine = 1;\n' });
  expect(await bundle(folder, '.', '--language', 'typescript')).toMatchObject({
    exitCode: 2,
    stderr:
      'error: edit-distance.ts is here already and is not an earlier bundle. Move it, or run this elsewhere.',
  });
  expect(existsSync(folder.path('bundles.yaml'))).toBe(false);

  folder.write('bundles.yaml', '# ours\nedit-distance.ts: typescript\n');
  const problem =
    'bundles.yaml:2: edit-distance.ts does not start as a bundle does. Delete it to have it written again, or take it off this list.';
  expect(folder.problems(regenerate)).toEqual([problem]);
  expect(folder.problems(() => stale(folder))).toEqual([problem]);
  expect(folder.read('edit-distance.ts')).toBe('export const mine = 1;\n');
});

test('a faulty list is an error at its line', () => {
  const folder = specFolder({ 'bundles.yaml': 'a.ts: typescript\nb.kt: kotlin\n' });
  expect(folder.problems((directory) => staleBundles(loadSpec(directory)))).toEqual([
    'bundles.yaml:2: b.kt must be one of swift, swift-script, typescript, but is "kotlin"',
  ]);
});

test("a bundle outside the spec's repository is not listed, and the command says so", async () => {
  const repository = folderWith({ '.git/HEAD': '', 'spec/contract.yaml': CONTRACT });
  const { stdout } = await editParity(folderWith(), ['bundle', '--no-tests', '--spec', `${repository}/spec`]);
  expect(stdout).toContain("Nothing will keep it up to date, since it is outside the spec's repository.");
  expect(existsSync(`${repository}/spec/bundles.yaml`)).toBe(false);
});

test.each([
  ['goes up', true, '../../elsewhere/a.ts'],
  ['goes up, outside git', false, '../../elsewhere/a.ts'],
  ['goes through a link', true, '../link/new/a.ts'],
  ['is a link to nothing', true, '../dangling.ts'],
])('a listed path out of the repository that %s is refused, and nothing is written', (_, hasGit, path) => {
  const top = folderWith({
    ...(hasGit && { 'app/.git/HEAD': '' }),
    'app/spec/contract.yaml': CONTRACT,
    'app/spec/bundles.yaml': `../web/a.ts: typescript\n${path}: typescript\n`,
    'elsewhere/theirs': '',
  });
  symlinkSync(`${top}/elsewhere`, `${top}/app/link`);
  symlinkSync(`${top}/elsewhere/a.ts`, `${top}/app/dangling.ts`);
  expect(() => regenerate(`${top}/app/spec`)).toThrow(
    `bundles.yaml:2: "${path}" does not lead to a place in this repository, so it is not written to.`,
  );
  expect([readdirSync(`${top}/elsewhere`), existsSync(`${top}/app/web`)]).toEqual([['theirs'], false]);
});

test('what was edited into a bundle is kept aside, though the contract changed too', async () => {
  const folder = specFolder({ 'web/x': '' });
  await bundle(folder, 'web', '--language', 'typescript');
  const addTo = (line: string) => folder.edit('web/edit-distance.ts', /$/, line);
  addTo('// first');
  folder.edit('contract.yaml', 'characters: 512', 'characters: 487');
  expect(folder.local(regenerate(folder.directory).lines.at(-1))).toMatch(
    /^web\/edit-distance.ts may have been edited, so what it held is kept in web\/edit-distance.ts.\w+.orig$/,
  );
  addTo('// second');
  await bundle(folder, 'web', '--language', 'typescript');
  regenerate(folder.directory);
  const copies = readdirSync(folder.path('web')).filter((name) => name.endsWith('.orig'));
  expect(copies.map((name) => folder.read(`web/${name}`).split('\n').at(-1)).sort()).toEqual([
    '// first',
    '// second',
  ]);
});

test("a forgotten --no-tests does not put the script in place of an app's bundle", async () => {
  const folder = specFolder();
  await bundle(folder, '.', '--no-tests');
  const written = folder.read('edit-distance.swift');
  expect((await bundle(folder, '.')).stdout).toContain("Add it to your app's target.");
  expect(folder.read('edit-distance.swift') === written).toBe(true);
});

test('the list may end in .yml, and a bundle must be of the form that it gives', () => {
  const folder = withBundle();
  renameSync(folder.path('bundles.yaml'), folder.path('bundles.yml'));
  folder.edit('bundles.yml', 'typescript', 'swift');
  expect(stale(folder)).toEqual(['web/fuzzy.ts (of another form)']);
});
