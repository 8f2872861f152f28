import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { editParity, RIGHT, WRONG } from '../cli/run.ts';

const FROM = ['--from', 'https://example.com/edit-parity.git#v1'];
const WORKFLOW = '.github/workflows/edit-parity.yml';

async function repositoryWith(files: Record<string, string>) {
  const root = folderWith({ 'web/fuzzy.ts': RIGHT, ...files });
  await execa({ cwd: root })`git init`;
  return { root, web: join(root, 'web'), read: (path: string) => readFileSync(join(root, path), 'utf8') };
}

test('init in a subfolder writes at the root, and a bare check then follows the code', async () => {
  const { root, web, read } = await repositoryWith({});
  const { stdout } = await editParity(web, [
    'init',
    '--ts',
    'fuzzy.ts',
    '--allow-drift',
    '--runner',
    'macos-15',
    ...FROM,
  ]);
  expect(stdout).toContain(
    'runs on macos-15 and installs edit-parity from git+https://example.com/edit-parity.git#v1',
  );
  expect(readdirSync(join(root, 'spec'))).toEqual([
    'contract.yaml',
    'edit-parity.yaml',
    'fixtures',
    'generated',
  ]);
  expect(read('spec/edit-parity.yaml')).toContain(
    'version: 2\ntargets:\n  TypeScript:\n    ts: web/fuzzy.ts\n',
  );
  expect(read(WORKFLOW)).toContain('runs-on: macos-15\n');
  expect(await editParity(web, ['spec', '--check'])).toMatchObject({ exitCode: 0 });

  const passed = await editParity(web, ['check', '--suite', 'fixtures']);
  expect(passed.stdout).toMatch(
    /^PASS .* cases on fuzzy\.ts\. Not run: all suites but fixtures\. Waivers: --allow-drift\.$/m,
  );
  writeFileSync(join(web, 'fuzzy.ts'), WRONG);
  expect(await editParity(root, ['check', '--suite', 'fixtures'])).toMatchObject({ exitCode: 1 });
});

test("the gate takes its limits from the repository's spec", async () => {
  const { root, read } = await repositoryWith({});
  await editParity(root, ['init', '--ts', 'web/fuzzy.ts', ...FROM]);
  const contract = read('spec/contract.yaml')
    .replace(/^version: \d+/m, 'version: 99')
    .replace('characters: 512', 'characters: 400');
  writeFileSync(join(root, 'spec/contract.yaml'), contract);
  const stale = await editParity(root, ['spec', '--check']);
  expect([stale.exitCode, stale.stdout.split('\n').at(-1)]).toEqual([1, 'Run `edit-parity spec`.']);
  expect(await editParity(root, ['spec'])).toMatchObject({ exitCode: 0 });
  const { exitCode, stdout } = await editParity(root, ['check', '--suite', 'fixtures']);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('contract inputLimit')]);
});

test('init overwrites nothing, and leaves a spec folder of another kind alone', async () => {
  const { root, read } = await repositoryWith({ 'spec/user_spec.rb': 'theirs', [WORKFLOW]: 'theirs' });
  const first = await editParity(root, ['init', '--ts', 'web/fuzzy.ts']);
  expect(first.stdout).toContain(
    `Wrote edit-parity-spec/edit-parity.yaml\nKept  ${WORKFLOW}, which was there already`,
  );
  expect([readdirSync(join(root, 'spec')), read(WORKFLOW)]).toEqual([['user_spec.rb'], 'theirs']);

  const again = await editParity(root, ['init', '--ts', 'web/fuzzy.ts']);
  expect([again.exitCode, again.stdout.includes('Wrote')]).toEqual([0, false]);
  expect(await editParity(root, ['init', '--ts', 'web/fuzzy.ts', '--no-limits'])).toMatchObject({
    exitCode: 2,
    stderr:
      'error: edit-parity-spec/edit-parity.yaml records other choices already, and init overwrites nothing. Edit that file.',
  });
});

test('init with no function to check proposes one, and writes no gate that could never pass', async () => {
  const { root } = await repositoryWith({ 'web/fuzzy.ts': WRONG.replace('distance', 'levenshtein') });
  const { exitCode, stderr } = await editParity(root, ['init', '--ts', 'web/fuzzy.ts', ...FROM]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("--ts-call 'levenshtein(a, b)'")]);
  expect(readdirSync(root)).toEqual(['.git', 'web']);
});

test.each([
  [
    [],
    'init needs to know what to check. Give --swift PATH, --ts FILE or --command CMD. To adopt the libraries, first write them with `edit-parity bundle`, and name those files.',
  ],
  [['--swift', 'Gone.swift'], '--swift names Gone.swift, which does not exist.'],
  [
    ['--swift', '..'],
    '--swift names .., which is outside the repository, so the workflow could not read it.',
  ],
  [['--ts', 'web/gone.ts#f'], '--ts names web/gone.ts, which does not exist.'],
  [
    ['--ts', 'leven', '--from', 'edit-parity'],
    `--from needs a git URL, a tarball or a scoped package, but got "edit-parity". The name edit-parity on npm is not this tool's.`,
  ],
  [
    ['--ts', 'leven', '--from', 'https://me:secret@example.com/x.git'],
    '--from holds a password or a token, which would be committed.',
  ],
  [
    ['--ts', 'leven', '--runner', 'a: b'],
    '--runner needs labels such as macos-15 or self-hosted,macOS,ARM64, but got "a: b".',
  ],
])('init %j is refused with nothing written', async (args, message) => {
  const { root } = await repositoryWith({});
  expect(await editParity(root, ['init', ...args])).toMatchObject({
    exitCode: 2,
    stderr: `error: ${message}`,
  });
  expect(readdirSync(root)).toEqual(['.git', 'web']);
});
