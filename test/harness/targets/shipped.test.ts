import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { editParity } from '../cli/run.ts';

test("under a team's spec the shipped libraries have its limits, and the verdict says that copies ran", async () => {
  const contract = readFileSync('spec/contract.yaml', 'utf8').replace('characters: 512', 'characters: 30');
  const cwd = folderWith({ 'theirs/contract.yaml': contract });
  const { exitCode, stdout } = await editParity(cwd, ['check', '--spec', 'theirs', '--suite', 'fixtures']);
  expect(stdout.match(/a copy of \S+ with the constants of theirs/g)).toHaveLength(3);
  expect(exitCode).toBe(0);
});
