import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../../scratch.ts';
import { SSHD, startSshd } from '../places/sshd.ts';
import { editParity } from './run.ts';

test('a host in the settings gives a verdict, and one that is not trusted gives none', async ({ skip }) => {
  skip(!SSHD, 'sshd is not installed');
  await startSshd();
  const cwd = folderWith({
    'Fuzzy.swift': readFileSync('examples/edit-distance.swift', 'utf8'),
    'spec/contract.yaml': readFileSync('spec/contract.yaml', 'utf8'),
    'spec/edit-parity.yaml': 'version: 1\nswift: Fuzzy.swift\nhost: mac\nallow-drift: true',
  });
  const passed = await editParity(cwd, ['check', '--suite', 'fixtures']);
  expect([passed.exitCode, passed.stdout]).toEqual([0, expect.stringMatching(/Swift \S+ on .* at mac$/m)]);
  const refused = await editParity(cwd, ['check', '--host', 'stranger']);
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("check the host's key")]);
});
