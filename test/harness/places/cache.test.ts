import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from 'shlex';
import { beforeEach, expect, test } from 'vitest';
import { cachedBuild, copyOf, keyOf } from '../../../harness/places/cache.ts';
import { here } from '../../../harness/places/local.ts';
import {
  folderWith,
  setEnvironment,
  startHarness,
  uniqueSleep,
  untilGone,
  untilRunning,
} from '../../scratch.ts';

let home: string;
const listed = (folder: string) => readdirSync(join(home, 'edit-parity', folder));
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

beforeEach(() => {
  home = folderWith();
  setEnvironment('XDG_CACHE_HOME', home);
});

test('a recipe runs once', async () => {
  const recipe = { files: { a: 'x' }, script: `cp a "$out"; echo ran >>${quote(join(home, 'runs'))}` };
  const folder = await cachedBuild(here, recipe);
  expect(await cachedBuild(here, recipe)).toBe(folder);
  expect([read(folder, 'a'), read(home, 'runs'), listed('work')]).toEqual(['x', 'ran\n', []]);
});

test('the names, the contents, the script and the toolchain each change the key', () => {
  const recipe = { files: { a: 'xy' }, script: 'true', identity: '6.0' };
  const changes = [
    {},
    { files: { b: 'xy' } },
    { files: { ax: 'y' } },
    { files: { a: 'xz' } },
    { script: ':' },
    { identity: '6.1' },
  ];
  expect(new Set(changes.map((change) => keyOf({ ...recipe, ...change }))).size).toBe(changes.length);
});

test('files arrive whole under any name', async () => {
  const files = {
    empty: '',
    '-it\'s "$odd"': '\uFEFF\0',
    [`${'长'.repeat(40)}/deep/file`]: 'long',
    'a/b/c': 'x'.repeat(1e6),
  };
  const folder = await cachedBuild(here, copyOf(files));
  expect(Object.keys(files).map((name) => read(folder, name))).toEqual(Object.values(files));
});

test('a failure gives its output and is not kept', async () => {
  await expect(
    cachedBuild(here, { files: { a: '' }, script: 'touch "$out/half"; echo no >&2; false; true' }),
  ).rejects.toThrow(/^The build failed:\nno$/);
  expect([listed('builds'), listed('work')]).toEqual([[], []]);
});

test('many runs at once all get one whole build', async () => {
  const recipe = { files: { a: '' }, script: 'echo $$ >"$out/first"; sleep 0.5; echo $$ >"$out/second"' };
  const [folder, ...others] = await Promise.all(Array.from({ length: 8 }, () => cachedBuild(here, recipe)));
  expect(new Set(others)).toEqual(new Set([folder]));
  expect(readdirSync(folder)).toEqual(['first', 'second']);
  expect(read(folder, 'first')).toBe(read(folder, 'second'));
  expect([listed('builds'), listed('work')]).toEqual([[basename(folder)], []]);
});

test('a run that is killed mid-build leaves no entry, and what it left is cleared later', async () => {
  const sleep = uniqueSleep();
  const recipe = {
    files: { a: '' },
    script: `touch "$out/first"; [ -n "$HURRY" ] || ${sleep}; touch "$out/second"`,
  };
  const harness = startHarness(`
    import { cachedBuild } from './harness/places/cache.ts';
    import { here } from './harness/places/local.ts';
    await cachedBuild(here, ${JSON.stringify(recipe)});`);
  await untilRunning(sleep);
  harness.kill('SIGKILL');
  await untilGone(sleep);
  expect(listed('builds')).toEqual([]);

  for (const left of listed('work')) utimesSync(join(home, 'edit-parity', 'work', left), 0, 0);
  setEnvironment('HURRY', 'yes');
  expect(readdirSync(await cachedBuild(here, recipe))).toEqual(['first', 'second']);
  expect(listed('work')).toEqual([]);
});

test('the 300 builds last used are kept', async () => {
  const used = await cachedBuild(here, copyOf({ a: 'used' }));
  utimesSync(used, 0, 0);
  for (let age = 1; age <= 300; age++) {
    mkdirSync(join(used, `../old-${age}`));
    utimesSync(join(used, `../old-${age}`), 1000 - age, 1000 - age);
  }
  await cachedBuild(here, copyOf({ a: 'used' }));
  await cachedBuild(here, copyOf({ a: 'new' }));
  expect(listed('builds')).toHaveLength(300);
  expect(listed('builds')).toEqual(expect.arrayContaining([basename(used), 'old-298']));
});

test('a cache folder that cannot be made gets the cure', async () => {
  setEnvironment('XDG_CACHE_HOME', join(folderWith({ file: '' }), 'file'));
  await expect(cachedBuild(here, copyOf({ a: '' }))).rejects.toThrow(
    /^Could not build in the cache folder \(exit status 1\)\. XDG_CACHE_HOME chooses another\.\nmkdir: .*Not a directory/,
  );
});
