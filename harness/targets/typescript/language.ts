import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Language } from '../language.ts';

export const typescript: Language = {
  key: 'ts',
  title: 'TypeScript',
  source: {
    argument: 'FILE[#export]',
    noun: 'a module',
    help: 'a TypeScript or JavaScript module, or an installed package',
  },
  call: { flag: 'ts-call', help: "how to call it, in the file's own scope, such as 'levenshtein(a, b)'" },
  pathOf(source, folder) {
    const module = source.replace(/#[^#/]+$/, '');
    const found = [source, module].find((path) => existsSync(resolve(folder, path)));
    return found ?? (isAbsolute(module) || /^\.|\.[cm]?tsx?$/.test(module) ? module : undefined);
  },
  build: async (code) => (await import('./index.ts')).buildTypeScript(code),
};
