import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { givenSource, knownSource } from '../../../harness/init/source.ts';
import { folderWith } from '../../scratch.ts';

test.each([
  ['git@example.com:team/edit-parity.git#v1', 'git+ssh://git@example.com/team/edit-parity.git#v1'],
  ['https://example.com/edit-parity.git', 'git+https://example.com/edit-parity.git'],
  ['https://example.com/edit-parity.tgz', 'https://example.com/edit-parity.tgz'],
  ['github:team/edit-parity#v1', 'github:team/edit-parity#v1'],
  ['@team/edit-parity@1.0.0', '@team/edit-parity@1.0.0'],
])('--from %s is installed as %s', (given, installed) => {
  expect(givenSource(given, '.')).toBe(installed);
});

test.each([
  ['git+ssh://git@example.com/edit-parity.git#abc', true],
  ['https://example.com/edit-parity.tgz', true],
  ['git+https://token@example.com/edit-parity.git#abc', false],
  ['git+file:///home/me/edit-parity#abc', false],
  ['file:../edit-parity-0.1.0.tgz', false],
])('that a copy was installed from %s helps a runner: %s', (resolved, helps) => {
  const lockfile = JSON.stringify({ packages: { 'node_modules/edit-parity': { resolved } } });
  const project = folderWith({ 'node_modules/.package-lock.json': lockfile });
  expect(knownSource(join(project, 'node_modules/edit-parity'))).toBe(helps ? resolved : undefined);
});

test("a checkout's commit is known once it has been pushed", async () => {
  const cwd = folderWith();
  const git = async (...args: string[]) => (await execa('git', args, { cwd })).stdout;
  await git('init');
  await git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--allow-empty',
    '-m',
    'x',
  );
  await git('remote', 'add', 'origin', 'https://example.com/edit-parity');
  expect(knownSource(cwd)).toBeUndefined();
  await git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  expect(knownSource(cwd)).toBe(`git+https://example.com/edit-parity#${await git('rev-parse', 'HEAD')}`);
});
