import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../harness/package-root.ts';
import { openPage } from '../browser.ts';
import { WRONG } from '../harness/cli/run.ts';
import { folderWith } from '../scratch.ts';
import { copyRepository, scratchFolder } from './repository.ts';

const EXAMPLE = readFileSync(packagePath('examples/edit-distance.swift'), 'utf8');
const EXTRA_NODES = process.env.EXTRA_NODES?.split(delimiter).filter(Boolean) ?? [];
const USE = `import { DistanceError, distance, distanceWithin, SearchIndex } from 'edit-parity';
const refusal = () => {
  try { return distance('a'.repeat(257), 'b'.repeat(257)); }
  catch (error) { return error instanceof DistanceError && error.kind; }
};
const { matches } = new SearchIndex(['kitten', 'dog']).suggest('sitten', { maxDistance: 1, limit: 1 });
const answers = [distance('\\u{1F4A9}', 'x'), distanceWithin('abc', 'acb', 1) ?? 'further', refusal(), matches[0].text];
`;
const ANSWERS = '1,further,workLimit,kitten';

// Root ignores file modes unless it gives up the right to.
const OBEYING_MODES = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : ['env'];

const scratch = scratchFolder();
const sources = { 'npm pack': '', 'a git URL': '' };

beforeAll(async () => {
  const copy = await copyRepository(scratch);
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  await execa({ cwd: copy })`npm pack --pack-destination ${scratch}`;
  sources['npm pack'] = join(scratch, String(readdirSync(scratch).find((name) => name.endsWith('.tgz'))));
  sources['a git URL'] = `git+file://${copy}`;
});

afterAll(async () => {
  await execa`chmod -R u+w ${scratch}`;
  rmSync(scratch, { recursive: true });
});

test('init from a checkout that has no address packs the tool into the spec folder', async () => {
  const cwd = folderWith({ 'fuzzy.ts': WRONG });
  const main = join(scratch, 'edit-parity/dist/harness/cli/main.js');
  const { stdout } = await execa({ cwd })`${process.execPath} ${main} init --ts fuzzy.ts`;
  expect(stdout).toContain('installs edit-parity from ./spec/edit-parity.tgz');
  const listing = await execa({ cwd, lines: true })`tar -tzf spec/edit-parity.tgz`;
  expect(listing.stdout).toContain('package/dist/harness/cli/main.js');
});

describe.each(['npm pack', 'a git URL'] as const)('installed read-only from %s', (origin) => {
  const project = join(scratch, `from ${origin}`);
  const modules = join(project, 'node_modules');
  const run = (cwd: string, command: string[], env = {}) =>
    execa(OBEYING_MODES[0], [...OBEYING_MODES.slice(1), ...command], {
      cwd,
      reject: false,
      all: true,
      env: { GITHUB_ACTIONS: '', ...env },
    });
  const editParity = (cwd: string, ...args: string[]) =>
    run(cwd, [join(modules, '.bin/edit-parity'), ...args]);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await execa({ cwd: project })`npm install --prefer-offline --no-audit --no-fund ${sources[origin]}`;
    await execa`chmod -R a-w ${modules}`;
  });

  test('the package folder really cannot be written, and is in no git repository', async () => {
    expect((await run(project, ['touch', 'node_modules/edit-parity/x'])).stderr).toContain(
      'Permission denied',
    );
    expect((await run(project, ['git', 'rev-parse'])).exitCode).toBe(128);
  });

  test('no benchmark, data or test package came with it', () => {
    const { devDependencies } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    expect(Object.keys(devDependencies).filter((name) => existsSync(join(modules, name)))).toEqual([]);
  });

  test('check passes the shipped libraries', async () => {
    const { exitCode, all } = await editParity(project, 'check', '--runs', '50');
    expect(all).toMatch(/^PASS {2}Conforms\. .*edit-distance\.swift/m);
    expect(exitCode).toBe(0);
  });

  test("check passes a user's right Swift, and fails their wrong TypeScript", async () => {
    const cwd = folderWith({ 'my code/Fuzzy.swift': EXAMPLE, 'my code/fuzzy.ts': WRONG });
    const check = (...args: string[]) =>
      editParity(cwd, 'check', '--suite', 'fixtures', '--allow-drift', ...args);
    expect(await check('--swift', 'my code/Fuzzy.swift')).toMatchObject({ exitCode: 0 });
    expect(await check('--ts', 'my code/fuzzy.ts')).toMatchObject({ exitCode: 1 });
  });

  test('the import has types', async () => {
    writeFileSync(
      join(project, 'typed.ts'),
      `${USE}// @ts-expect-error\ndistance(1, 2);\nexport { answers };`,
    );
    const tsc = [
      packagePath('node_modules/.bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      'typed.ts',
    ];
    expect(await run(project, tsc)).toMatchObject({ all: '', exitCode: 0 });
  });

  async function expectToWorkOn(node: string) {
    const script = `${USE}console.log(answers.join());`;
    expect((await run(project, [node, '--input-type=module', '--eval', script])).all).toBe(ANSWERS);
    const main = join(modules, 'edit-parity/dist/harness/cli/main.js');
    const explained = await run(folderWith({ 'a.ts': WRONG }), [
      node,
      main,
      'explain',
      'a',
      'b',
      '--ts',
      'a.ts',
    ]);
    expect(explained.all).toContain('contract 1, TypeScript 0');
  }

  test('the import and the command work on this Node', () => expectToWorkOn(process.execPath));

  test('and on each Node in EXTRA_NODES', async ({ skip }) => {
    skip(EXTRA_NODES.length === 0, 'EXTRA_NODES names no other Node');
    for (const node of EXTRA_NODES) await expectToWorkOn(node);
  });

  test('the import works in Chromium through Vite, with only the library in the bundle', async (context) => {
    const page = await openPage(context);
    writeFileSync(
      join(project, 'index.html'),
      '<script type="module" src="/page.js"></script><output></output>',
    );
    writeFileSync(join(project, 'page.js'), `${USE}document.querySelector('output').textContent = answers;`);
    const config = { root: project, configFile: false, logLevel: 'error' } as const;
    const built = await build(config);
    const chunks = 'output' in built ? built.output : [];
    const bundled = chunks.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
    const folders = bundled.flatMap((id) => /node_modules\/(.*?\/library\/|.*)/.exec(id)?.[1] ?? []);
    expect(new Set(folders)).toEqual(new Set(['edit-parity/dist/ts-ref/library/']));

    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    context.onTestFinished(() => server.close());
    await page.goto(String(server.resolvedUrls?.local[0]));
    expect(await page.locator('output').innerText()).toBe(ANSWERS);
  });

  test("the steps of init's workflow install the tool and gate a repository with no package.json", async () => {
    const repository = folderWith({ 'Fuzzy.swift': EXAMPLE.replace('min(', 'max(') });
    const from = origin === 'a git URL' ? ['--from', sources[origin]] : [];
    expect(await editParity(repository, 'init', '--swift', 'Fuzzy.swift', ...from)).toMatchObject({
      exitCode: 0,
    });
    expect(await run(repository, ['sh', '-c', ': >> spec/contract.yaml'])).toMatchObject({ exitCode: 0 });

    const { jobs } = parse(readFileSync(join(repository, '.github/workflows/edit-parity.yml'), 'utf8'));
    const [install, check] = jobs.conformance.steps.filter((step: object) => 'run' in step);
    const temporary = folderWith();
    const runner = {
      RUNNER_TEMP: temporary,
      GITHUB_PATH: join(temporary, 'path'),
      npm_config_prefer_offline: 'true',
    };
    const installed = await run(repository, ['bash', '-ec', install.run], { ...runner, ...install.env });
    expect(installed.exitCode, installed.all).toBe(0);

    const PATH = `${readFileSync(runner.GITHUB_PATH, 'utf8').trim()}${delimiter}${process.env.PATH}`;
    const GITHUB_STEP_SUMMARY = join(temporary, 'summary');
    const github = { PATH, GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: repository, GITHUB_STEP_SUMMARY };
    const checked = await run(repository, ['bash', '-ec', `${check.run} --suite fixtures`], github);
    expect(checked.all).toMatch(/^::error file=Fuzzy\.swift,line=\d+,title=Swift/m);
    expect(checked.exitCode).toBe(1);
    expect(readdirSync(join(repository, 'reports-out'))).toHaveLength(3);
    expect(readdirSync(repository).sort()).toEqual(['.github', 'Fuzzy.swift', 'reports-out', 'spec']);
  });
});
