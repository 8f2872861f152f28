import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { editParity, RIGHT } from '../cli/run.ts';

const FROM = ['--from', 'https://example.com/edit-parity.git#v1'];

async function repositoryWith(files: Record<string, string> = {}) {
  const root = folderWith(files);
  await execa({ cwd: root })`git init`;
  return { path: (name: string) => join(root, name), run: (...args: string[]) => editParity(root, args) };
}

test('Bundles that were made before init are listed by it, and a stale one fails a check though unlisted', async () => {
  const { path, run } = await repositoryWith();
  await run('bundle', '--language', 'typescript');
  await run('bundle', '--no-tests');
  await run('init', '--ts', 'edit-distance.ts', ...FROM);
  expect(readFileSync(path('spec/bundles.yaml'), 'utf8')).toMatch(
    /\n..\/edit-distance.swift: swift\n..\/edit-distance.ts: typescript\n$/,
  );

  rmSync(path('spec/bundles.yaml'));
  rmSync(path('spec/generated'), { recursive: true });
  // No fixture is large enough to meet this default.
  const contract = readFileSync(path('spec/contract.yaml'), 'utf8');
  writeFileSync(path('spec/contract.yaml'), contract.replace(/candidates: \d+/, 'candidates: 5000'));
  const { exitCode, stdout } = await run('check', '--suite', 'fixtures');
  expect([exitCode, stdout.replace(/\s+/g, ' ')]).toEqual([
    2,
    expect.stringContaining(
      'edit-distance.ts (made under another contract, and not listed; first run `edit-parity bundle --language typescript` in its folder)',
    ),
  ]);
});

test('A repository that only compares is told so, can bundle, and gets a contract once it names a distance', async () => {
  const { path, run } = await repositoryWith({
    'fuzzy.ts': RIGHT,
    'spec/edit-parity.yaml': `version: 2
compare:
  same: { web: 'distance(a, b)', admin: 'distance(a, b)' }
targets:
  web: { ts: fuzzy.ts }
  admin:
    ts: fuzzy.ts
`,
  });
  expect((await run('init', ...FROM)).stdout).toContain('These calls are held only to each other');
  expect(await run('init', '--metric', 'osa')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--metric is for a contract.'),
  });
  expect(await run('bundle', '--language', 'typescript')).toMatchObject({ exitCode: 0 });

  appendFileSync(path('spec/edit-parity.yaml'), '    distance: distance(a, b)\n');
  const { stdout } = await run('init', '--metric', 'osa', ...FROM);
  expect(stdout).toContain('Wrote spec/contract.yaml');
  expect(stdout).toContain('admin follows it.');
  expect(stdout).toContain('Run that now, for edit-distance.ts (made under another contract).');
});
