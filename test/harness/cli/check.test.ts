import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { join as shellJoin } from 'shlex';
import { expect, test, vi } from 'vitest';
import { programOrSkip } from '../../programs.ts';
import { folderWith } from '../../scratch.ts';
import { COMMAND, editParity, RIGHT, WRONG } from './run.ts';

const FIXTURES = ['check', '--suite', 'fixtures'];
const REPORTS = ['--json', 'out/new/r.json', '--junit', 'r.xml', '--html', 'r.html'];
// The reports start as those of version 0.1 do.
const STALE = {
  'r.xml': '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="edit-parity" tests="1">',
  'r.html': '<!doctype html>\n<html lang="en">\n<title>edit-parity: pass</title>',
  'right.ts': RIGHT,
  'wrong.ts': WRONG,
};

function verdictsIn(cwd: string): string[] {
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  const xml = read('r.xml');
  return [
    JSON.parse(read('out/new/r.json')).verdict,
    xml.includes('<error')
      ? 'error'
      : xml.includes('<failure')
        ? 'fail'
        : xml.includes('<testcase') && 'pass',
    /<title>edit-parity: (\w+)/.exec(read('r.html'))?.[1],
  ];
}

test.each([
  ['pass', 0, ['--ts', 'right.ts']],
  ['fail', 1, ['--ts', 'wrong.ts']],
  ['error', 2, ['--ts', 'gone.ts']],
  ['error', 2, ['--seed', 'x']],
  ['error', 2, ['--no-such-flag']],
])('the verdict %s, with status %i, is in every report after %j', async (verdict, exitCode, args) => {
  const cwd = folderWith(STALE);
  expect(await editParity(cwd, [...FIXTURES, ...args, ...REPORTS])).toMatchObject({ exitCode });
  expect(verdictsIn(cwd)).toEqual([verdict, verdict, verdict]);
});

test('a run that is interrupted leaves no earlier verdict', async () => {
  const cwd = folderWith(STALE);
  const running = editParity(cwd, [...FIXTURES, '--command', 'touch started; cat >/dev/null', ...REPORTS]);
  await vi.waitUntil(() => existsSync(join(cwd, 'started')), { timeout: 60_000 });
  running.kill('SIGINT');
  expect((await running).failed).toBe(true);
  expect(verdictsIn(cwd)).toEqual(['error', 'error', 'error']);
});

test('a report that cannot be written stops the run before it starts', async () => {
  const { exitCode, stderr } = await editParity(folderWith(STALE), [...FIXTURES, '--html', '.']);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: --html could not be written: .* is a folder\. Name a file/),
  ]);
});

test.each([[['--ts', 'right.ts']], [['--bogus']]])(
  'with %j, a report replaces only a report or an empty file',
  async (args) => {
    const theirs = {
      'right.ts': RIGHT,
      'package.json': '{ "version": 1, "name": "edit-parity" }',
      'tests.xml': '<?xml version="1.0"?>\n<testsuites name="vitest" tests="1">',
    };
    const ours = {
      'empty.json': '',
      'earlier.json': '{\n  "version": 1,\n  "verdict": "pass",\n  "failures": []\n}',
    };
    const cwd = folderWith({ ...theirs, ...ours });
    const reports = Object.keys({ ...theirs, ...ours }).flatMap((file) => ['--json', file]);
    const { exitCode, stderr } = await editParity(cwd, [...FIXTURES, ...reports, ...args]);
    const read = (file) => readFileSync(join(cwd, file), 'utf8');
    expect(Object.keys(theirs).map(read)).toEqual(Object.values(theirs));
    expect(Object.keys(ours).map((file) => JSON.parse(read(file)).verdict)).toEqual(['error', 'error']);
    expect(exitCode).toBe(2);
    expect(stderr).toContain(
      args[0] === '--ts' ? 'right.ts is there already and is not an earlier report.' : 'unknown option',
    );
  },
);

test('a full standard output is no pass, and is named without a stack trace', async (context) => {
  context.skip(!existsSync('/dev/full'), 'this needs /dev/full');
  const check = shellJoin([...COMMAND, ...FIXTURES, '--ts', 'right.ts']);
  const shell = execa({ cwd: folderWith(STALE), env: { GITHUB_ACTIONS: '' }, reject: false });
  expect(await shell`sh -c ${`${check} >/dev/full`}`).toMatchObject({
    exitCode: 2,
    stderr: 'error: Standard output could not be written: ENOSPC: no space left on device, write',
  });
});

test('under GitHub Actions a failure is annotated and summarised, and elsewhere it is not', async () => {
  const cwd = folderWith({ ...STALE, summary: 'earlier\n' });
  const env = { GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, 'summary') };
  const args = [...FIXTURES, '--ts', 'wrong.ts'];
  expect((await editParity(cwd, args, env)).stdout).not.toContain('::error');
  const { stdout } = await editParity(cwd, args, { ...env, GITHUB_ACTIONS: 'true' });
  expect(stdout).toMatch(/^::error file=wrong\.ts,line=1,title=TypeScript/m);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(/^earlier\n## ❌ edit-parity: fail\n/);
});

test('piped output is plain and complete, and a reader that leaves changes no status', async () => {
  const cwd = folderWith(STALE);
  const check = shellJoin([...COMMAND, ...FIXTURES, '--ts', 'wrong.ts']);
  const shell = execa({ cwd, env: { GITHUB_ACTIONS: '' } });
  const piped = await shell`sh -c ${`${check} | cat`}`;
  expect(piped.stdout).toMatch(
    /\nFAIL {2}Does not conform: .* cases on wrong\.ts\. Not run: all suites but fixtures\.$/,
  );
  expect([piped.stderr, piped.stdout.includes('\u001B')]).toEqual(['', false]);
  expect((await shell`sh -c ${`(${check}; echo $? >&2) | true`}`).stderr).toBe('1');
});

test('a terminal gets progress, which is cleared before the report', async (context) => {
  context.skip(process.platform !== 'linux', "this needs util-linux's script");
  const check = shellJoin([...COMMAND, ...FIXTURES, '--ts', 'right.ts']);
  const options = { cwd: folderWith(STALE), env: { GITHUB_ACTIONS: '', TERM: 'xterm', NO_COLOR: '1' } };
  const { stdout } = await execa(programOrSkip('script', context), ['-qec', check, '/dev/null'], options);
  const [, progress, ...later] = stdout.split('\r\u001B[K');
  expect(progress).toMatch(/^\w[^\n]+$/);
  expect(later.at(-1)).toMatch(/^ {2}Suite .*\nPASS /s);
});
