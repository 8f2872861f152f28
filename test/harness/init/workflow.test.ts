import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RUNS } from '../../../harness/check/options.ts';
import { DEFAULT_RUNNER } from '../../../harness/cli/options.ts';
import { userWorkflow } from '../../../harness/init/user-workflow.ts';
import { workflow } from '../../../harness/init/workflow.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { programOrSkip } from '../../programs.ts';
import { folderWith } from '../../scratch.ts';

const SOURCE = 'git+https://example.com/edit-parity.git#v1';

function written(runner = [DEFAULT_RUNNER]) {
  const root = folderWith({ "Bo's app/Package.swift": '', 'web/package-lock.json': '' });
  const settings = { swift: ["Bo's app/Sources/A.swift"], ts: 'web/src/a.ts#f', host: 'mac', errors: {} };
  return userWorkflow(root, settings, runner, SOURCE);
}

test("this repository's gate is the one that init writes, run by make; `vitest -u` renews it", async () => {
  const own = workflow({
    runner: [DEFAULT_RUNNER],
    setUp: [],
    check: (args) => `make conformance ARGS="${args}"`,
    unitTests: 'name: Run the Swift unit tests\nrun: swift test',
  });
  const header = '# Generated from harness/init/workflow.ts by test/harness/init/workflow.test.ts.\n';
  await expect(header + own).toMatchFileSnapshot(packagePath('.github/workflows/conformance.yml'));
});

test('actionlint finds nothing in any workflow', async (context) => {
  const actionlint = programOrSkip('actionlint', context);
  const folder = packagePath('.github/workflows');
  const own = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  for (const input of [...own, written(), written(['self-hosted', 'macOS', 'ARM64'])]) {
    expect(await execa(actionlint, ['-'], { input, reject: false })).toMatchObject({
      stdout: '',
      exitCode: 0,
    });
  }
});

test('the gate always runs, and only the upload goes on after a failure', () => {
  const { on, permissions, jobs } = parse(written());
  expect([on.pull_request, on.merge_group, permissions]).toEqual([null, null, { contents: 'read' }]);
  expect(Object.keys(jobs.conformance)).toEqual(['runs-on', 'timeout-minutes', 'steps']);
  expect(jobs.conformance.steps.slice(2)).toMatchObject([
    { env: { SOURCE } },
    { run: 'npm ci', 'working-directory': 'web' },
    { run: expect.stringMatching(/^edit-parity check --no-host --json .* --junit .* --html \S+$/) },
    { if: 'always()', uses: 'actions/upload-artifact@v7' },
    {
      if: "hashFiles('Bo''s app/Package.swift') != '' && hashFiles('Bo''s app/Tests/**') != ''",
      'working-directory': "Bo's app",
      run: 'swift test',
    },
  ]);
});

test('the soak takes a fresh seed and more runs, on two versions of macOS and on Linux', () => {
  const { on, jobs } = parse(written());
  expect(on.schedule).toHaveLength(1);
  expect(jobs.soak.strategy.matrix.os).toEqual(['macos-15', 'macos-26', 'ubuntu-24.04']);
  expect(jobs.soak.steps.at(-2).run).toContain(
    `--seed $((RANDOM * 32768 + RANDOM)) --runs ${20 * DEFAULT_RUNS}`,
  );
});
