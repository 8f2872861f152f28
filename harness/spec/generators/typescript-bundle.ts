import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { TYPESCRIPT_LIBRARY, typescriptConstants, unicodeNotice } from './typescript.ts';

/** The library's modules are all formatted alike, and no two declare the same name. */
const IMPORT = /^import [^;]*;\n/gm;
const NEEDED = /^(?:import|export) [^;=(]* from '(.+)';$/gm;
/** What a module takes from `import * as nameModule`. */
const BOUND_IMPORTS = /^(?:\/\/ .*\n)?const \{.*\} = \w+Module;\n/gm;

/** The library as one module, with its types. */
export function typescriptBundle(contract: Contract): string {
  const constants = typescriptConstants(contract);
  const modules = inLoadingOrder(
    join(TYPESCRIPT_LIBRARY, 'index.ts'),
    (path) => constants[path] ?? readFileSync(path, 'utf8').replaceAll('\r\n', '\n'),
  );
  const index = modules.pop() as string;
  const sections = [
    // Callers still get the types. No code can suit every app's settings, such as noUncheckedIndexedAccess.
    '// @ts-nocheck\n/* eslint-disable */\n// biome-ignore-all lint: generated\n// biome-ignore-all format: generated',
    index.replace(/ from '.+'/g, ''),
    unicodeNotice(contract.unicode),
    ...modules.map((source) =>
      source
        .replace(IMPORT, '')
        .replace(BOUND_IMPORTS, '')
        .replace(/^export /gm, ''),
    ),
  ];
  return `${sections.map((section) => section.trim()).join('\n\n')}\n`;
}

/** The source of each module, after those that it needs. */
function inLoadingOrder(path: string, read: (path: string) => string, seen = new Set<string>()): string[] {
  if (seen.has(path)) return [];
  seen.add(path);
  const source = read(path);
  const needed = Array.from(source.matchAll(NEEDED), ([, specifier]) => join(dirname(path), specifier));
  return [...needed.flatMap((other) => inLoadingOrder(other, read, seen)), source];
}
