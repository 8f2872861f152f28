import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { editParity, RIGHT, WRONG } from './run.ts';

test('--help lists every public flag of check', async () => {
  const { exitCode, stdout } = await editParity(folderWith(), ['check', '--help']);
  const flags =
    'swift call error ts command host no-limits allow-drift spec suite seed runs save json junit html';
  expect(flags.split(' ').filter((flag) => !stdout.includes(`  --${flag} `))).toEqual([]);
  expect(exitCode).toBe(0);
});

test('no command at all shows the help, and is no pass', async () => {
  const { exitCode, stderr } = await editParity(folderWith(), []);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Usage: edit-parity')]);
});

test.each([
  [['chek'], "unknown command 'chek'\n  (Did you mean check?)"],
  [['check', '--alow-drift'], "unknown option '--alow-drift'\n  (Did you mean --allow-drift?)"],
  [
    ['check', 'A.swift'],
    'check takes no bare arguments, but got A.swift. Put --swift or --ts before each file.',
  ],
  [['check', '--swift', ''], '--swift needs a path, but got "".'],
  [['check', '--json', '--save'], '--json needs a file name, but got "--save".'],
  [['check', '--ts', 'a.ts', '--ts', 'b.ts'], '--ts takes one value, but was given 2 times.'],
  [['check', '--command', 'a', '--command', 'b'], '--command takes one value, but was given 2 times.'],
  [['check', '--call', 'f(a, b)'], '--call says how to call your Swift, so it needs --swift.'],
  [['check', '--error', 'a=inputLimit', '--error', 'a=workLimit'], '--error gives two kinds for one error.'],
  [
    ['check', '--error', 'big'],
    '--error needs THEIRS=KIND, where KIND is one of inputLimit, workLimit, badOption, but got "big".',
  ],
  [
    ['check', '--seed', '1e3', '--runs', '0'],
    '--seed needs a whole number, but got "1e3".\nerror: --runs needs a whole number from 1 to 1,000,000, but got "0".',
  ],
  [['check', '--json', 'r', '--html', './r'], '--json and --html both name ./r.'],
  [['check', '--\u001B[2J##[x'], "unknown option '--\\u{1B}[2J##\\u{5B}x'"],
  [['explain', 'a'], "explain needs two texts, A and B, but got one. Write an empty text as ''."],
  [['spec'], 'There is no spec folder here or above. Run `edit-parity init`, or give --spec DIR.'],
])('%j exits with 2 and names the cause', async (args, message) => {
  expect(await editParity(folderWith(), args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: `error: ${message}`,
  });
});

test('an exception that nothing catches exits with 2', async () => {
  const cwd = folderWith({ 'fault.cjs': "process.once('beforeExit', () => { throw new Error('late'); });" });
  const { exitCode, stderr } = await editParity(cwd, ['--version'], {
    NODE_OPTIONS: '--require ./fault.cjs',
  });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining('edit-parity stopped unexpectedly: Error: late'),
  ]);
});

test('explain exits with 1 just when a target disagrees', async () => {
  const cwd = folderWith({ 'right.ts': RIGHT, 'wrong.ts': WRONG });
  const right = await editParity(cwd, ['explain', '--ts', 'right.ts', '--', '-\\u{E9}', '-e\\u{301}x']);
  expect([right.exitCode, right.stdout]).toEqual([0, expect.stringContaining('contract 1, TypeScript 1')]);
  const wrong = await editParity(cwd, ['explain', 'a', 'b', '--ts', 'wrong.ts']);
  expect([wrong.exitCode, wrong.stdout]).toEqual([1, expect.stringContaining('substitute  a → b')]);
});

test('bundle replaces an earlier bundle, and no other file', async () => {
  const cwd = folderWith();
  const size = () => readFileSync(join(cwd, 'edit-distance.swift')).length;
  await editParity(cwd, ['bundle']);
  const withTests = size();
  expect(await editParity(cwd, ['bundle', '--no-tests'])).toMatchObject({ exitCode: 0 });
  expect(size()).toBeLessThan(withTests);

  const theirs = folderWith({ 'edit-distance.swift': 'func distance() {}' });
  expect(await editParity(theirs, ['bundle'])).toMatchObject({
    exitCode: 2,
    stderr:
      'error: edit-distance.swift is here already and is not an earlier bundle. Move it, or run this elsewhere.',
  });
  expect(readFileSync(join(theirs, 'edit-distance.swift'), 'utf8')).toBe('func distance() {}');
});

test('bundle follows the spec in force', async () => {
  const shipped = readFileSync('spec/contract.yaml', 'utf8');
  const cwd = folderWith({
    'spec/contract.yaml': shipped.replace('characters: 512', 'characters: 487'),
    'app/x': '',
  });
  await editParity(join(cwd, 'app'), ['bundle', '--no-tests']);
  expect(readFileSync(join(cwd, 'app/edit-distance.swift'), 'utf8')).toMatch(/characters\b.* 487\b/i);
});
