import { pathToFileURL } from 'node:url';
import { packagePath } from '../../harness/package-root.ts';
import type * as library from '../../ts-ref/library/index.ts';

export const BUILT_PATH = packagePath('dist', 'ts-ref', 'library', 'index.js');

/** The library as users get it. Loaded from source, it would carry the loader's helpers. */
export function builtLibrary(): Promise<typeof library> {
  return import(pathToFileURL(BUILT_PATH).href);
}
