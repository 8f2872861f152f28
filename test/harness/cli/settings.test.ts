import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder } from '../../../harness/targets/files.ts';
import { folderWith } from '../../scratch.ts';
import { NO_LIMITS, sourceWith } from '../check/modules.ts';
import { editParity, WRONG } from './run.ts';

const ADAPTER = `import ${JSON.stringify(join(process.cwd(), 'examples/adapter.mjs'))};`;
const UNLIMITED = sourceWith(`return right(a, b, ${NO_LIMITS});`);
const FIXTURES = ['check', '--suite', 'fixtures'];

function releasedRepository(fuzzy) {
  const cwd = folderWith({
    'web/fuzzy.ts': fuzzy.replace('distance(', 'editDistance('),
    'adapter.mjs': ADAPTER,
  });
  cpSync('test/harness/spec/released', join(cwd, 'spec'), { recursive: true });
  return cwd;
}

test('all that the first release wrote still gates, and is left as it was', async () => {
  const cwd = releasedRepository(UNLIMITED);
  const contents = () => filesUnder(cwd).map((path) => readFileSync(path, 'utf8'));
  const before = contents();
  const { exitCode, stdout } = await editParity(cwd, FIXTURES);
  expect(stdout).toMatch(
    /^PASS .* on web\/fuzzy\.ts, node adapter\.mjs\..* Waivers: --allow-drift, --no-limits\.$/m,
  );
  expect([exitCode, contents()]).toEqual([0, before]);
});

test('settings that end in .yml are the ones that are checked', async () => {
  const cwd = releasedRepository(sourceWith('return 7;'));
  renameSync(join(cwd, 'spec/edit-parity.yaml'), join(cwd, 'spec/edit-parity.yml'));
  expect(await editParity(cwd, [...FIXTURES, '--spec', 'spec'])).toMatchObject({ exitCode: 1 });
});

test('each target has its own name and waivers in every report', async () => {
  const cwd = folderWith({
    'site.mjs': UNLIMITED,
    'admin.ts': WRONG,
    'adapter.mjs': ADAPTER,
    'spec/contract.yaml': readFileSync('spec/contract.yaml', 'utf8'),
    'spec/edit-parity.yaml': `version: 2
targets:
  site: { ts: site.mjs, limits: false }
  admin: { ts: admin.ts }
  android: { command: node adapter.mjs }`,
  });
  const { stdout } = await editParity(cwd, [
    ...FIXTURES,
    '--json',
    'r.json',
    '--junit',
    'r.xml',
    '--html',
    'r.html',
  ]);
  const [json, xml, html] = ['r.json', 'r.xml', 'r.html'].map((file) =>
    readFileSync(join(cwd, file), 'utf8'),
  );
  expect(stdout).toMatch(
    /^FAIL {2}Does not conform: \d failures in admin\..* Waivers: --no-limits for site\.$/m,
  );
  expect(JSON.parse(json).targets.map(({ name }) => name)).toEqual(['site', 'admin', 'android']);
  for (const name of ['site', 'admin', 'android']) {
    expect([xml.includes(`<testsuite name="${name}"`), html.includes(`>${name}</th>`)]).toEqual([true, true]);
  }
});
