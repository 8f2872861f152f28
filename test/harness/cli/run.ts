import { createRequire } from 'node:module';
import { execa } from 'execa';
import { packagePath } from '../../../harness/package-root.ts';

const TSX = createRequire(import.meta.url).resolve('tsx');
export const COMMAND = [process.execPath, '--import', TSX, packagePath('harness/cli/main.ts')];

/** Runs the real command. When these tests run on GitHub, it must not report there. */
export function editParity(cwd: string, args: string[], env: Record<string, string> = {}) {
  const [node, ...start] = COMMAND;
  return execa(node, [...start, ...args], { cwd, reject: false, env: { GITHUB_ACTIONS: '', ...env } });
}

/** A module that conforms, and one that does not. */
export const RIGHT = `export * from ${JSON.stringify(packagePath('ts-ref/library/index.ts'))};`;
export const WRONG = 'export const distance = (a: string, b: string) => Math.abs(a.length - b.length);';
