import { join as shellJoin } from 'shlex';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/package-root.ts';
import { editParity } from '../harness/cli/run.ts';
import { folderWith } from '../scratch.ts';

const suites = (...names) => names.flatMap((name) => ['--suite', name]);

test("the JavaScript adapter conforms, whatever its Node's Unicode", async () => {
  const command = shellJoin([process.env.OLD_NODE ?? process.execPath, packagePath('examples/adapter.mjs')]);
  const args = ['check', '--command', command, ...suites('fixtures', 'properties', 'unicode/conjuncts')];
  expect(await editParity(folderWith(), args)).toMatchObject({ exitCode: 0 });
});
