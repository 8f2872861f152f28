import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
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

const SITE = `function distance(a: string, b: string): number {
  let row = [...Array(b.length + 1).keys()];
  for (const unit of a.split('')) {
    const next = [row[0] + 1];
    b.split('').forEach((other, j) => next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(unit !== other))));
    row = next;
  }
  return row[b.length];
}
const isMatch = (a: string, b: string) => distance(a.toLowerCase(), b.toLowerCase()) <= 2;`;

/** It counts Characters, where the other two count UTF-16 units. */
const APP = `${readFileSync(packagePath('examples/edit-distance.swift'), 'utf8')}
func isMatch(_ a: String, _ b: String) throws -> Bool { try distance(a.lowercased(), b.lowercased()) <= 2 }`;

test('the Kotlin adapter conforms, and takes part in a comparison of three', async ({ skip }) => {
  const tools = process.env.KOTLIN_PATH ?? skip('KOTLIN_PATH does not lead to kotlinc and java');
  const env = { PATH: `${tools}:${process.env.PATH}` };
  const cwd = folderWith({
    'site.ts': SITE,
    'App.swift': APP,
    'rows.txt': 'Pizza 🍕\nPizza\nMilk, "whole"\n',
    'queries.txt': 'pizza\n',
  });
  await execa({ cwd, env })`kotlinc ${packagePath('examples/Adapter.kt')} -include-runtime -d adapter.jar`;
  const kotlin = ['--command', 'java -jar adapter.jar'];
  const run = (...args) => editParity(cwd, [...args, ...kotlin], env);

  const checked = await run('check', '--unit', 'utf16', '--no-limits', ...suites('fixtures', 'properties'));
  expect(checked).toMatchObject({ exitCode: 0 });

  const compare = (call, ...args) =>
    run(
      'compare',
      '--ts',
      'site.ts',
      '--data',
      'rows.txt',
      '--queries',
      'queries.txt',
      '--command-call',
      call,
      ...args,
    );
  const ranking = 'candidates.filter((row) => isMatch(query, row))';
  expect(await compare('search(query, candidates)', '--ts-call', ranking)).toMatchObject({ exitCode: 0 });

  const call = 'isMatch(a, b)';
  const compared = await compare(
    call,
    '--ts-call',
    call,
    '--swift',
    'App.swift',
    '--call',
    call,
    '--json',
    'r.json',
  );
  const { differences, failures } = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8'));
  expect(compared.exitCode).toBe(1);
  expect(failures.map(({ target }) => target)).toEqual(['Swift']);
  expect(differences[0]).toMatchObject({
    inputs: ['pizza', 'Pizza 🍕'],
    answers: { TypeScript: 'false', Swift: 'true', Command: 'false' },
  });
});
