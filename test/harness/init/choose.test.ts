import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { agree } from '../../../harness/init/agree.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { NO_LIMITS } from '../../../ts-ref/reference/contract.ts';
import { folderWith } from '../../scratch.ts';
import { editParity } from '../cli/run.ts';

const FROM = ['--from', 'https://example.com/edit-parity.git#v1'];
const QUICK = ['--suite', 'fixtures', '--suite', 'properties', '--runs', '100'];

/** As most teams write it: UTF-16 units, and a step for swaps. */
const usual = (guard = '') => `export function distance(a: string, b: string): number {
  ${guard}
  const d = Array.from({ length: a.length + 1 }, (_, i) => new Uint32Array(b.length + 1).fill(i));
  for (let j = 1; j <= b.length; j++) d[0][j] = j;
  for (let i = 1; i <= a.length; i++) for (let j = 1; j <= b.length; j++) {
    d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
    if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
  }
  return d[a.length][b.length];
}`;

async function repositoryWith(source: string) {
  const root = folderWith({ 'fuzzy.ts': source });
  await execa({ cwd: root })`git init`;
  return { root, run: (...args: string[]) => editParity(root, args) };
}

test('A check names the contract that the code follows, init writes it, and the check then passes', async () => {
  const { root, run } = await repositoryWith(usual());
  const failed = await run('check', '--ts', 'fuzzy.ts', '--suite', 'laws', '--runs', '20');
  expect(failed.stdout.replace(/\s+/g, ' ')).toContain(
    "TypeScript's answers fit another contract exactly: `metric: osa`, `unit: utf16` and `limits: none`. If that is what you mean, `edit-parity init` writes it, and --metric osa --unit utf16 --no-limits tries it for one run.",
  );
  const tried = await run('explain', 'ab', 'ba', '--ts', 'fuzzy.ts', '--metric', 'osa');
  expect(tried.exitCode).toBe(0);

  const { stdout } = await run('init', '--ts', 'fuzzy.ts', ...FROM);
  expect(stdout).toContain('The contract has `metric: osa`, `unit: utf16`, `limits: none`.\n\n');
  const { contract, fixtures, leftOut } = loadSpec(join(root, 'spec'));
  expect([contract.limits, leftOut]).toEqual([NO_LIMITS, []]);
  expect(fixtures.map(({ name }) => name)).toContain('astral-is-two-units');
  expect(await run('check', ...QUICK)).toMatchObject({ exitCode: 0 });
  expect(await run('check', '--unit', 'scalar')).toMatchObject({
    exitCode: 2,
    stderr: 'error: --unit is for a run with no spec folder. Set `unit` in the contract in spec.',
  });
});

test('init finds a small limit, and a flag overrides what it finds', async () => {
  const { root, run } = await repositoryWith(
    usual("if (a.length > 6 || b.length > 6) throw new Error('long');"),
  );
  const { stdout } = await run(
    'init',
    '--ts',
    'fuzzy.ts',
    '--metric',
    'levenshtein',
    '--error',
    'long=inputLimit',
    ...FROM,
  );
  expect(stdout).toContain(`Your code does not all follow the contract's metric:
  Chosen: \`metric: levenshtein\`, where a swap of neighbours is two edits. TypeScript must change.
  Or:     \`metric: osa\`, where a swap of neighbours is one edit. TypeScript follows it.`);
  expect(readFileSync(join(root, 'spec/contract.yaml'), 'utf8')).toContain('\nlimits: { characters: 6 }\n\n');
  expect((await run('check', '--suite', 'fixtures')).stdout.replace(/\s+/g, ' ')).toContain(
    'exactly: `metric: osa`. If that is what you mean, put that in spec/contract.yaml, raise its version and run `edit-parity spec`.',
  );
});

test('Neither folding case nor refusing short texts hides what the code follows', async () => {
  const { run } = await repositoryWith(
    usual(
      "[a, b] = [a.toLowerCase(), b.toLowerCase()]; if (b === 'x' && /^a+$/.test(a)) throw new Error('short');",
    ),
  );
  expect(await run('init', '--ts', 'fuzzy.ts', ...FROM)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('The contract has `metric: osa`, `unit: utf16`, '),
  });
});

test('Code that cannot be asked gets the shipped contract, and init says so', async () => {
  const { root, run } = await repositoryWith("import 'absent';\nexport const distance = () => 0;");
  const { stdout, exitCode } = await run('init', '--ts', 'fuzzy.ts', ...FROM);
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringMatching(/TypeScript could not be asked which contract it follows: .*\n.* To ask again, /),
  ]);
  expect(loadContract(join(root, 'spec')).limits).toEqual(loadContract().limits);
});

test("Where targets differ, the shipped choice wins if one follows it, and one target's limits win over none", () => {
  const shipped = { metric: 'levenshtein', unit: 'grapheme', limits: { ...NO_LIMITS, bytes: 9 } };
  const web = { name: 'web', hasLimits: true, follows: { unit: 'utf16', limits: NO_LIMITS } };
  const ios = {
    name: 'ios',
    hasLimits: true,
    follows: { metric: 'osa', unit: 'grapheme', limits: { ...NO_LIMITS, cells: 50 } },
  };
  expect(agree('unit', [web, ios], {}, shipped).choice).toEqual({ unit: 'grapheme' });
  expect(agree('metric', [web, ios], {}, shipped)).toEqual({
    choice: { metric: 'osa' },
    isDisputed: false,
    notes: ['web follows no metric that a contract can name. `edit-parity check` says what it does.'],
  });
  expect(agree('limits', [web, ios], {}, shipped).notes.slice(1)).toEqual([
    '  Chosen: `limits: { cells: 50 }`, where more is refused with an error. ios follows it; web must change, or have `limits: false` in the settings.',
    '  Or:     `limits: none`, where nothing is refused. web follows it; ios must change.',
  ]);
  expect(agree('limits', [{ ...web, hasLimits: false }, ios], {}, shipped).notes).toEqual([]);
});

test('Under an exact unit, counting graphemes is a mistake and never drift', async () => {
  const graphemes = 'Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment.normalize())';
  const { run } = await repositoryWith(usual(`[a, b] = [a, b].map((text) => ${graphemes});`));
  const { exitCode, stdout } = await run(
    'explain',
    'e\u0301',
    '',
    '--ts',
    'fuzzy.ts',
    '--unit',
    'utf16',
    '--metric',
    'osa',
    '--no-limits',
    '--allow-drift',
  );
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('what counting grapheme clusters gives')]);
});
