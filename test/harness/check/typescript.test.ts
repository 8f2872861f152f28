import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { check } from '../../../harness/check/check.ts';
import { explain, pairCase, requestCase } from '../../../harness/check/explain.ts';
import { SPLITTING } from '../../../harness/diagnose/cures.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { folderWith } from '../../scratch.ts';
import { checkModule, NO_LIMITS, SOME } from './modules.ts';
import { optionsFor } from './options.ts';

test.each(['fastest-levenshtein', 'leven'])(
  '%s fails on an emoji, with the cause, and never refuses',
  async (ts) => {
    const { verdict, failures } = await check(optionsFor({ ts, suites: SOME, allowDrift: true }));
    expect(verdict).toBe('fail');
    expect(failures).toMatchObject([
      {
        kind: 'wrong-answer',
        cause: 'The answer is what counting UTF-16 units gives.',
        rule: 'grapheme-clusters',
      },
      {
        kind: 'never-refuses',
        details: [
          expect.stringContaining('--no-limits'),
          expect.stringContaining('`unit: utf16` and `limits: none`'),
        ],
      },
    ]);
    expect(failures[0].inputs.join('')).toMatch(/^\p{Emoji_Presentation}$/u);
  },
);

test('code with no limits has one finding, and passes with --no-limits', async () => {
  const body = `return right(a, b, ${NO_LIMITS});`;
  expect((await checkModule(body)).failures).toMatchObject([{ kind: 'never-refuses' }]);
  expect(await checkModule(body, { limits: false })).toMatchObject({
    verdict: 'pass',
    waivers: ['--no-limits'],
  });
});

test('a limit that is off by one is shown at the limit, in plain letters', async () => {
  const { characters } = loadSpec().contract.limits;
  const { failures } = await checkModule(`return right(a, b, { characters: ${characters - 1} });`);
  expect(failures).toMatchObject([
    { kind: 'unexpected-refusal', cause: 'The answer is what a character limit one too low gives.' },
  ]);
  expect(failures[0].inputs.join('')).toBe('a'.repeat(characters));
});

test('their error names fail until --error maps them, and a swapped map fails too', async () => {
  const body =
    "try { return right(a, b); } catch ({ kind }) { throw { code: kind === 'workLimit' ? 'HARD' : 'LONG' }; }";
  const kindsUnder = async (errors) =>
    (await checkModule(body, { errors, suites: ['fixtures'] })).failures.map(({ kind }) => kind);
  expect(await kindsUnder({})).toEqual(['unknown-error']);
  expect(await kindsUnder({ HARD: 'workLimit', LONG: 'inputLimit' })).toEqual([]);
  expect(await kindsUnder({ HARD: 'inputLimit', LONG: 'workLimit' })).toEqual(['wrong-refusal']);
});

test('one bug is one entry, whichever suites find it, and says which laws it breaks', async () => {
  const { failures, suites } = await checkModule('const d = right(a, b); return d > 1 && a < b ? d + 1 : d;');
  expect(failures).toHaveLength(1);
  expect(failures[0].count).toBe(suites.reduce((sum, { tallies }) => sum + tallies.TypeScript.failed, 0));
  expect(failures[0].inputs).toEqual(['', 'aa']);
  expect(failures[0].details).toContainEqual(
    expect.stringMatching(/^Its own answers break these laws: symmetry/),
  );
});

test('a fault that needs an earlier call names that call', async () => {
  const body = "const wasAb = last === 'ab,ba'; last = a + ',' + b; return right(a, b) + Number(wasAb);";
  const { failures } = await checkModule(body, { suites: ['exhaustive/short'] });
  expect(failures[0].details).toEqual([
    "An earlier call leaves state behind. Alone this case passes; it fails after distance('ab', 'ba').",
  ]);
  expect(failures[0].again).toMatch(/ check --ts .* --suite exhaustive\/short --seed=1 --runs=100$/);
});

test('a case that is right alone is shown with no rule or fixture, and its earlier call as text', async () => {
  const body = "const wasCrlf = last === '\\r\\n'; last = a; return right(a, b) + Number(wasCrlf);";
  const { failures } = await checkModule(body, { suites: ['fixtures'] });
  expect(failures).toMatchObject([{ rule: undefined, fixture: undefined }]);
  expect(failures[0].details[0]).toContain("it fails after distance('\\u{D}\\u{A}', ");
});

test('the command that an entry prints repeats it in a shell', async () => {
  const { failures } = await checkModule(`return right(a, b) + Number(a.startsWith("'"));`, {
    suites: ['exhaustive/latin-1'],
  });
  const { exitCode, stdout } = await execa('sh', ['-c', failures[0].again], { reject: false });
  expect(stdout).toContain('U+0027');
  expect(exitCode).toBe(1);
});

test('UTF-16 units are named under a contract without limits, whose long witnesses are too dear to predict', async () => {
  const choices = { limits: { bytes: Infinity, characters: Infinity, cells: Infinity } };
  const { failures } = await check(optionsFor({ ts: 'leven', suites: ['fixtures'], choices }));
  expect(failures).toMatchObject([{ cause: 'The answer is what counting UTF-16 units gives.' }]);
});

test('the cure for counting UTF-16 units, pasted in, passes', async () => {
  const split = SPLITTING.grapheme.ts.slice('Split with '.length, -1);
  const body = `const ids = new Map();
    const idOf = (character) => ids.get(character) ?? ids.set(character, String.fromCharCode(0x4e00 + ids.size)).get(character);
    const [x, y] = [a, b].map((text) => ${split}.map(idOf).join(''));
    return right(x, y);`;
  const result = await checkModule(body, { suites: ['fixtures'], limits: false, allowDrift: true });
  expect(result.failures).toEqual([]);
  expect(result.verdict).toBe('pass');
});

test('--save adds the shrunk case, which then fails as a fixture', async () => {
  const spec = join(folderWith(), 'spec');
  cpSync(packagePath('spec'), spec, { recursive: true });
  const body = "return right(a, b) + Number(b.includes('\\x07'));";
  expect((await checkModule(body, { spec, suites: ['fixtures'] })).verdict).toBe('pass');
  expect((await checkModule(body, { spec, suites: ['exhaustive/latin-1'], save: true })).saved).toMatch(
    /saved\.yaml$/,
  );
  const { failures } = await checkModule(body, { spec, suites: ['fixtures'] });
  expect(failures).toMatchObject([
    { inputs: ['', '\u0007'], fixture: expect.stringMatching(/^saved-wrong-answer/) },
  ]);
});

test('suites that the target has no operation for are an error, not a pass', async () => {
  const result = await checkModule('return right(a, b);', { suites: ['search'] });
  expect(result).toMatchObject({
    verdict: 'error',
    errors: [{ message: 'No selected case is one that TypeScript can take, so nothing was checked.' }],
  });
});

test('explain gives the edits, the rule and the cause for any pair', async () => {
  const explanation = await explain(pairCase(['x\\u{1F600}b', 'abc']), optionsFor({ ts: 'leven' }));
  expect(explanation).toMatchObject({
    expected: '3',
    answers: { TypeScript: '4' },
    rule: 'grapheme-clusters',
  });
  expect(explanation.findings).toMatchObject([
    { verdict: 'fails', cause: 'The answer is what counting UTF-16 units gives.' },
  ]);
  expect(explanation.edits.filter(({ kind }) => kind !== 'keep')).toHaveLength(3);
  expect(['a', 'b'].map((side) => explanation.edits.map((edit) => edit[side]).join(''))).toEqual([
    'x\u{1F600}b',
    'abc',
  ]);
});

test.each([
  [['within', 'a', 'b'], 'Those are not the fields of `within`. docs/protocol.md lists them.'],
  [['within', '', 'two', 'a', 'b'], 'Those are not the fields of `within`. docs/protocol.md lists them.'],
  [['new', 'york', 'newark'], 'explain takes two texts (quote one that has spaces)'],
])('explain refuses %j', (args, message) => {
  expect(() => requestCase(args)).toThrow(message);
});
