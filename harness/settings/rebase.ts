import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { quote } from 'shlex';
import type { Choices } from './choices.ts';

/** Restates choices that were made in one folder so that they mean the same in another. */
export function rebase(choices: Choices, from: string, to: string): Choices {
  const { swift, ts, command } = choices;
  const move = (path: string) => relative(to, resolve(from, path)) || '.';
  const module = ts && moduleFile(ts, from);
  const folder = move('.');
  return {
    ...choices,
    swift: swift.map(move),
    ts: module ? move(module) + ts.slice(module.length) : ts,
    command: command && folder !== '.' ? `cd ${quote(folder)} || exit; ${command}` : command,
  };
}

/** The file in `FILE[#export]`, or nothing if that names a package. */
export function moduleFile(reference: string, folder: string): string | undefined {
  const module = reference.replace(/#[^#/]+$/, '');
  const found = [reference, module].find((path) => existsSync(resolve(folder, path)));
  return found ?? (isAbsolute(module) || /^\.|\.[cm]?tsx?$/.test(module) ? module : undefined);
}
