import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { check } from '../../../harness/check/check.ts';
import { explain, pairCase } from '../../../harness/check/explain.ts';
import { CannotCheck } from '../../../harness/problem.ts';
import { buildCommand } from '../../../harness/targets/command/index.ts';
import { buildTypeScript } from '../../../harness/targets/typescript/index.ts';
import { folderWith } from '../../scratch.ts';
import { checkModule, moduleWith, NO_LIMITS } from '../check/modules.ts';
import { optionsFor } from '../check/options.ts';

const FIXTURES = { suites: ['fixtures'] };

/** Checks a wrong module whose program is changed after it is built. */
function checkChanged(change) {
  const options = optionsFor({ ts: moduleWith('return right(a, b) + 1;'), suites: ['exhaustive/short'] });
  const [target] = options.targets;
  const build = async (code) => change(await buildTypeScript(code));
  return check({ ...options, targets: [{ ...target, language: { ...target.language, build } }] });
}

test('a fault that nothing explains does not hide a swap, which comes with its cure', async () => {
  const fold =
    "const fold = (text) => text.normalize('NFD').replace(/[\\u0300-\\u036f]/g, '').replaceAll('\\u00df', 'ss');";
  const { failures } = await checkModule(`${fold} return right(fold(a), fold(b), { metric: 'osa' });`);
  const swap = failures.find(({ rule }) => rule === 'swap-costs-two');
  expect(swap).toMatchObject({ cure: expect.stringContaining('metric: osa'), location: { line: 3 } });
  expect(failures.filter(({ rule }) => rule === 'no-folding')).not.toEqual([]);
});

test('a fixture is named only if it is the case that is shown', async () => {
  const { failures } = await checkModule("return right(a, b) + Number(a.includes('\\u{1F468}'));", FIXTURES);
  expect(failures).toMatchObject([
    { inputs: ['\u{1F468}', ''], fixture: undefined, rule: 'grapheme-clusters' },
  ]);
});

test('the hint for an unknown error is safe to paste into a shell', async () => {
  const { failures } = await checkModule(
    "throw new Error('`touch ran` $(touch ran) it\\'s long');",
    FIXTURES,
  );
  const [, argument] = /--error (.*) or =workLimit/.exec(failures[0].details[0]);
  const cwd = folderWith();
  const { stdout } = await execa('sh', ['-c', `printf %s ${argument}`], { cwd });
  expect([stdout, existsSync(join(cwd, 'ran'))]).toEqual([
    "`touch ran` $(touch ran) it's long=inputLimit",
    false,
  ]);
});

test('explain holds code with no limits to the true distance', async () => {
  const verdictOf = async (body) =>
    (await explain(pairCase(['\\300{a}', '\\300{a}']), optionsFor({ ts: moduleWith(body), limits: false })))
      .findings[0].verdict;
  expect([await verdictOf(`return right(a, b, ${NO_LIMITS});`), await verdictOf('return 44;')]).toEqual([
    'agrees',
    'fails',
  ]);
});

test("a probe that dies is no verdict on the team's code", async () => {
  const probe = async () => buildCommand({ sources: ['exit 9'], calls: [] }).start();
  const { verdict, failures, errors } = await checkChanged((program) => ({ ...program, probe }));
  expect([verdict, failures]).toEqual(['error', []]);
  expect(errors).toEqual([
    { message: "The probe of TypeScript's runtime failed, so drift cannot be told from bugs." },
  ]);
});

test('a failure that was found stands if the connection is lost before it is shrunk', async () => {
  let starts = 0;
  const lost = new CannotCheck('The connection to the host was lost.');
  const result = await checkChanged((program) => ({
    ...program,
    start() {
      const connection = program.start();
      if (starts++ === 0) return connection;
      connection.kill();
      return {
        ...connection,
        ended: connection.ended.then((ending) => ({ ...ending, how: 'lost', log: '' })),
      };
    },
  }));
  expect(result).toMatchObject({ verdict: 'fail', errors: lost.problems });
  expect(result.failures[0].details.join()).not.toContain('fresh process');
});

test('drift is ranked by the share of real words, with one of them as its example', async ({ skip }) => {
  const node = process.env.OLD_NODE ?? skip('OLD_NODE does not name a Node with an older Unicode');
  const json = join(folderWith(), 'result.json');
  const flags = ['--ts', 'examples/edit-distance.ts', '--allow-drift', '--suite', 'words', '--json', json];
  const { stdout } = await execa(node, ['--import', 'tsx', 'harness/cli/main.ts', 'check', ...flags], {
    env: { GITHUB_ACTIONS: '' },
  });
  const { failures, drift } = JSON.parse(readFileSync(json, 'utf8'));
  expect(failures).toEqual([]);
  expect(drift[0]).toMatchObject({ script: 'Khmer', affected: { of: 'words' } });
  expect(readFileSync('spec/text/sample.json', 'utf8')).toContain(`"${drift[0].inputs[0]}"`);
  expect(stdout).toMatch(/^DRIFT .* waived by --allow-drift: Khmer \(\d+% of words\).*\n\n {2}Suite/);
});
