import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type PluginBuild } from 'esbuild';

export interface Entry {
  /** The file or package, as the user gave it. */
  specifier: string;
  /** The real path of its module. */
  path: string;
  exportName?: string;
}

/** The module that `FILE[#export]` or `PACKAGE[#export]` names, from the working folder, if there is one. */
export async function findEntry(reference: string): Promise<Entry | undefined> {
  const parts = existsSync(reference) ? null : /^(.+)#([^#/]+)$/.exec(reference);
  const specifier = parts?.[1] ?? reference;
  const path = await resolveModule(existsSync(specifier) ? resolve(specifier) : specifier);
  return existsSync(path) ? { specifier, path, exportName: parts?.[2] } : undefined;
}

/** Whether a file is the team's: any but those of installed packages, unless it is that package that is checked. */
export function isTheirs(file: string, entry: Entry): boolean {
  const packageOf = (path: string) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
  return [undefined, packageOf(entry.path)].includes(packageOf(file));
}

/** esbuild lends its resolver only to a plugin. */
async function resolveModule(specifier: string): Promise<string> {
  let path = '';
  const setup = ({ onStart, resolve }: PluginBuild) =>
    onStart(async () => {
      ({ path } = await resolve(specifier, { kind: 'import-statement', resolveDir: process.cwd() }));
    });
  await build({ platform: 'node', tsconfigRaw: {}, write: false, plugins: [{ name: 'entry', setup }] });
  return path;
}
