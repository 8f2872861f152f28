import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { checkModule, NO_LIMITS } from '../check/modules.ts';
import { editParity } from '../cli/run.ts';

const RIGHT = 'return right(a, b);';

function specWith(fixture) {
  const spec = join(folderWith(), 'spec');
  cpSync('spec', spec, { recursive: true });
  writeFileSync(join(spec, 'fixtures/ours.yaml'), `cases:\n  - ${fixture}\n`);
  return spec;
}

test('a suite that was asked for and that no target can take is no pass, though another ran', async () => {
  expect(await checkModule(RIGHT, { suites: ['fixtures', 'search'] })).toMatchObject({
    verdict: 'error',
    errors: [{ message: '--suite search has no case that a target can take, so it was not run.' }],
    skipped: ['all suites but fixtures, search', 'search, which TypeScript has no function for'],
  });
});

test.each([
  ['{ name: ours, text: A, preprocessed: a }', true, 'no target has the operation `preprocess`'],
  [
    '{ name: ours, a: { repeat: z, times: 999 }, b: z, error: inputLimit }',
    false,
    'no target is held to the limits and has the operation `distance`',
  ],
])("the team's fixture %s, which no target can take, is no pass", async (fixture, limits, reason) => {
  expect(await checkModule(RIGHT, { suites: ['fixtures'], spec: specWith(fixture), limits })).toMatchObject({
    verdict: 'error',
    errors: [{ message: `"ours" was not run: ${reason}.`, location: { line: 2 } }],
  });
});

test('past the limits, the true distance or any error passes, and a wrong number fails', async () => {
  const verdictOf = async (body) =>
    (await checkModule(body, { suites: ['past-limits'], limits: false })).verdict;
  expect(await verdictOf(`return right(a, b, ${NO_LIMITS});`)).toBe('pass');
  expect(await verdictOf("if (a.length + b.length > 256) throw new Error('no'); return right(a, b);")).toBe(
    'pass',
  );
  expect(await verdictOf(`return right(a.slice(0, 256), b, ${NO_LIMITS});`)).toBe('fail');
  expect(await verdictOf(`return right(a, b, ${NO_LIMITS}) % 2048;`)).toBe('fail');
});

test('code that crashes on every empty text is one entry, and its other cases still run', async () => {
  const body = "if (!a || !b) process.exit(3); return right(a, b) + Number(a === 'ab' && b === 'bba');";
  const { failures, errors, skipped } = await checkModule(body, {
    suites: ['exhaustive/short'],
    secondsAfterFailure: 300,
  });
  expect(failures).toMatchObject([{ kind: 'crash' }, { kind: 'wrong-answer', inputs: ['ab', 'bba'] }]);
  expect(skipped).toContain('more cases whose first text is empty on TypeScript, which crashes on them');
  expect(errors).toEqual([]);
});

test('once a target has failed, the search for its other faults is cut short, and that is said', async () => {
  const slow =
    'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, a.length > 3 && a.length < 6 ? 1 : 0);';
  const body = `${slow} return right(a, b) + Number(a === '');`;
  const result = await checkModule(body, { suites: ['fixtures', 'exhaustive'], secondsAfterFailure: 0.5 });
  expect(result).toMatchObject({ verdict: 'fail', errors: [], failures: [{ inputs: ['', ''] }] });
  expect(result.skipped.at(-1)).toMatch(/^the rest of .*exhaustive.* on TypeScript$/);
});

test('--save with no spec folder is refused, and the package gains no fixture', async () => {
  const cwd = folderWith({ 'wrong.mjs': 'export const distance = () => 7;' });
  expect(await editParity(cwd, ['check', '--ts', 'wrong.mjs', '--save'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--save needs a spec folder of yours'),
  });
  expect(() => readFileSync('spec/fixtures/saved.yaml')).toThrow('ENOENT');
});

test('a suite that was asked for and has no case is no pass', async () => {
  const { errors } = await checkModule(RIGHT, { suites: ['fixtures', 'data', 'past-limits'] });
  expect(errors.map(({ message }) => message.split(' ')[1])).toEqual(['data', 'past-limits']);
});

test('--save leaves out a pair past the limits, which such code would never be asked as a fixture', async () => {
  const options = {
    suites: ['past-limits'],
    limits: false,
    spec: specWith('{ name: ours, a: a, b: b, distance: 1 }'),
    save: true,
  };
  expect(await checkModule(`return right(a, b, ${NO_LIMITS}) % 1024;`, options)).toMatchObject({
    verdict: 'fail',
    saved: undefined,
  });
});
