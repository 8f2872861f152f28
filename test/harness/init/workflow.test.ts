import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RUNNER } from '../../../harness/cli/options.ts';
import { DEFAULT_RUNS } from '../../../harness/hold/options.ts';
import { userWorkflow } from '../../../harness/init/user-workflow.ts';
import { workflow } from '../../../harness/init/workflow.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { namedTargets } from '../../../harness/settings/shorthand.ts';
import { programOrSkip } from '../../programs.ts';
import { folderWith } from '../../scratch.ts';

const SOURCE = 'git+https://example.com/edit-parity.git#v1';

function written(runner = [DEFAULT_RUNNER], app: object = { 'Package.swift': '' }) {
  const files = Object.entries(app).map(([name, content]) => [`Bo's app/${name}`, content]);
  const root = folderWith({ ...Object.fromEntries(files), 'web/package-lock.json': '' });
  const sources = { swift: ["Bo's app/Sources/A.swift"], ts: ['web/src/a.ts#f'] };
  const settings = { targets: namedTargets({ sources, calls: {}, host: 'mac', errors: {} }) };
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

test.each([
  [false, { 'Package.swift': 'platforms: [.iOS(.v16) /* , .macOS(.v13) */]' }],
  [false, { 'Package.swift': '', 'Sources/A/View.swift': 'import UIKit' }],
  [true, { 'Package.swift': 'platforms: [.iOS("16.0"), .macOS(.v13)]' }],
  [true, { 'Package.swift': '', 'Sources/A/View.swift': '#if canImport(UIKit)\nimport UIKit\n#endif' }],
])('that the gate runs `swift test` is %s for %j', (isRun, files) => {
  const { jobs } = parse(written([DEFAULT_RUNNER], files));
  expect(jobs.conformance.steps.at(-1).run).toMatch(isRun ? /^swift test$/ : /^echo "::notice::.* not run/);
});

test('the install step takes a git URL on npm 12', async ({ skip }) => {
  const tools = process.env.NEW_NPM_PATH ?? skip('NEW_NPM_PATH does not lead to npm 12 and a Node for it');
  const cwd = folderWith({
    'package.json': JSON.stringify({
      name: 'edit-parity',
      version: '1.0.0',
      bin: 'main',
      scripts: { prepare: 'cp source main' },
    }),
    source: '#!/bin/sh\necho prepared',
  });
  const RUNNER_TEMP = folderWith();
  const env = {
    RUNNER_TEMP,
    GITHUB_PATH: `${RUNNER_TEMP}/path`,
    SOURCE: `git+file://${cwd}`,
    PATH: `${tools}:${process.env.PATH}`,
  };
  const shell = execa({ cwd, env });
  await shell`sh -ec ${'git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a'}`;
  expect((await shell`npm --version`).stdout).toMatch(/^12\./);
  await shell`sh -ec ${parse(written()).jobs.conformance.steps[2].run}`;
  expect((await shell`sh -ec ${'"$(cat "$GITHUB_PATH")/edit-parity"'}`).stdout).toBe('prepared');
});
