import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { packagePath } from '../../package-root.ts';
import { cachedBuild, copyOf } from '../../places/cache.ts';
import { here } from '../../places/local.ts';
import { typescriptFiles } from '../../spec/generators/typescript.ts';
import type { Spec } from '../../spec/spec.ts';
import { filesUnder } from '../files.ts';
import type { Program } from '../target.ts';
import { serveLibrary } from '../typescript/library.ts';
import { NODE_RUNTIME, OWN_EXTENSION } from '../typescript/node.ts';
import { isOwnSpec, nameOfLibrary } from './copy.ts';

const LIBRARY = packagePath('ts-ref', 'library');

/** The shipped TypeScript library. */
export async function shippedTypeScript(spec: Spec): Promise<Program> {
  const isCopy = !isOwnSpec(spec);
  const index = isCopy
    ? join(await copyUnder(spec.contract), 'index.ts')
    : fileURLToPath(new URL(`../../../ts-ref/library/index${OWN_EXTENSION}`, import.meta.url));
  return {
    files: [nameOfLibrary(LIBRARY, spec)],
    runtime: NODE_RUNTIME,
    start: await serveLibrary(index),
  };
}

function copyUnder(contract: Contract): Promise<string> {
  const onDisk = filesUnder(LIBRARY).map((path) => ({ path, content: readFileSync(path, 'utf8') }));
  const files = [...onDisk, ...typescriptFiles(contract)].map(({ path, content }) => [
    relative(LIBRARY, path),
    content,
  ]);
  return cachedBuild(here, copyOf({ ...Object.fromEntries(files), 'package.json': '{ "type": "module" }' }));
}
