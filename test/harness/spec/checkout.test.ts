import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOfCheckout } from '../../checkout.ts';

test('The committed files are what another folder, locale and time zone generate', async () => {
  const result = await copyOfCheckout().cli(['spec', '--check'], { LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Tokyo' });
  expect(result).toMatchObject({ exitCode: 0, all: 'The generated files are up to date.' });
});

test('An edited generated file fails a check after its results, until the spec is regenerated', async () => {
  const { cwd, cli } = copyOfCheckout();
  appendFileSync(join(cwd, 'swift/edit-distance.swift'), '// Edited\n');
  expect(await cli(['spec', '--check'])).toMatchObject({
    exitCode: 1,
    all: 'Stale generated files:\n  swift/edit-distance.swift\nRun `make spec`.',
  });
  const check = await cli(['check', '--suite', 'fixtures']);
  expect(check.exitCode).not.toBe(0);
  expect(check.all).toMatch(/fixtures.*swift\/edit-distance\.swift.*make spec/s);
  expect(await cli(['spec'])).toMatchObject({ exitCode: 0, all: 'Wrote:\n  swift/edit-distance.swift' });
});

test('After one limit is edited and the version raised, regenerating is all that both libraries need', async () => {
  const { cwd, cli } = copyOfCheckout();
  const file = join(cwd, 'spec/contract.yaml');
  const contract = readFileSync(file, 'utf8').replace(/(?<=^version: |characters: )\d+/gm, (value) =>
    String(Number(value) + 1),
  );
  writeFileSync(file, contract);
  expect(await cli(['spec'])).toMatchObject({ exitCode: 0 });
  const check = await cli(['check', '--suite', 'fixtures', '--suite', 'boundaries']);
  expect(check.exitCode, check.all).toBe(0);
});
