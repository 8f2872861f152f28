import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { quote } from 'shlex';
import { packagePath } from '../../package-root.ts';
import { cachedBuild, copyOf } from '../../places/cache.ts';
import { shownPath } from '../../shown-path.ts';
import { swiftBundle, swiftSources } from '../../spec/generators/swift.ts';
import type { Spec } from '../../spec/spec.ts';
import { filesUnder } from '../files.ts';
import { compilation, startProgram, startSwift } from '../swift/program.ts';
import type { Sources } from '../swift/sources.ts';
import type { Toolchain } from '../swift/toolchain.ts';
import type { Target } from '../target.ts';

/** With assertions on, an index outside an unsafe buffer traps instead of perhaps passing. */
export const SHIPPED_FLAGS = ['-module-name', 'Shipped', '-assert-config', 'Debug'];

const LIBRARY = packagePath('swift', 'Sources', 'EditDistance');
const DRIVER = packagePath('swift', 'Driver');
const SCRIPT = packagePath('swift', 'edit-distance.swift');

/** The shipped library, optimised: as it is on disk, or else with the constants of `foreign`. */
export function shippedSwift(toolchain: Toolchain, foreign?: Spec): Promise<Target> {
  return shippedSwiftFrom(toolchain, foreign ? swiftSources(foreign.contract) : sourcesOnDisk());
}

/** The same, from the library and its driver by file name. */
async function shippedSwiftFrom(toolchain: Toolchain, sources: Sources): Promise<Target> {
  const folder = await cachedBuild(toolchain.place, compilation(toolchain, sources, SHIPPED_FLAGS));
  return {
    name: 'Swift',
    files: [shownPath(LIBRARY)],
    runtime: toolchain.runtime,
    start: () => startProgram(toolchain, folder, '--serve'),
  };
}

/** The library's one-file form, unoptimised, as a person would run it. */
export async function shippedScript(toolchain: Toolchain, foreign?: Spec): Promise<Target> {
  const { place, swift, runtime } = toolchain;
  let file = SCRIPT;
  if (foreign || place.host !== undefined) {
    const source = foreign ? swiftBundle(foreign, { tests: true }) : readFileSync(SCRIPT);
    file = `${await cachedBuild(place, copyOf({ [basename(SCRIPT)]: source }))}/${basename(SCRIPT)}`;
  }
  return {
    name: 'Swift script',
    files: [shownPath(SCRIPT)],
    runtime,
    fixturesOnly: true,
    start: () => startSwift(toolchain, `${swift} ${quote(file)} --serve`),
  };
}

function sourcesOnDisk(): Sources {
  const paths = [LIBRARY, DRIVER]
    .flatMap((folder) => filesUnder(folder))
    .filter((path) => path.endsWith('.swift'));
  return Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, 'utf8')]));
}
