import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../../package-root.ts';
import { cachedBuild } from '../../places/cache.ts';
import { swiftSources } from '../../spec/generators/swift.ts';
import type { Spec } from '../../spec/spec.ts';
import { filesUnder } from '../files.ts';
import { compilation, startProgram } from '../swift/program.ts';
import type { Sources } from '../swift/sources.ts';
import { findToolchain } from '../swift/toolchain.ts';
import type { Program } from '../target.ts';
import { isOwnSpec, nameOfLibrary } from './copy.ts';

/** With assertions on, an index outside an unsafe buffer traps instead of perhaps passing. */
export const SHIPPED_FLAGS = ['-module-name', 'Shipped', '-assert-config', 'Debug'];

const LIBRARY = packagePath('swift', 'Sources', 'EditDistance');
const DRIVER = packagePath('swift', 'Driver');

/** The shipped library, optimised. */
export async function shippedSwift(spec: Spec, host?: string): Promise<Program> {
  const toolchain = await findToolchain(host);
  const sources = isOwnSpec(spec) ? sourcesOnDisk() : swiftSources(spec.contract);
  const folder = await cachedBuild(toolchain.place, compilation(toolchain, sources, SHIPPED_FLAGS));
  return {
    files: [nameOfLibrary(LIBRARY, spec)],
    runtime: toolchain.runtime,
    start: () => startProgram(toolchain, folder),
  };
}

function sourcesOnDisk(): Sources {
  const paths = [LIBRARY, DRIVER]
    .flatMap((folder) => filesUnder(folder))
    .filter((path) => path.endsWith('.swift'));
  return Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, 'utf8')]));
}
