import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../harness/package-root.ts';
import { folderWith } from './scratch.ts';

const SOURCES = [
  'harness',
  'ts-ref',
  'swift',
  'spec',
  'scripts',
  'package.json',
  'Package.swift',
  'Makefile',
];

/** Enough of the checkout to edit, and to run the command in, until the test ends. */
export function copyOfCheckout() {
  const cwd = folderWith();
  for (const name of SOURCES) cpSync(packagePath(name), join(cwd, name), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'));
  const cli = (args: string[], env = {}) =>
    execa('node', ['--import', 'tsx', 'harness/cli/main.ts', ...args], {
      cwd,
      env: { GITHUB_ACTIONS: '', ...env },
      reject: false,
      all: true,
    });
  return { cwd, cli };
}
