import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { quote } from 'shlex';
import { packagePath } from '../../package-root.ts';
import { cachedBuild, copyOf } from '../../places/cache.ts';
import { run } from '../../places/run.ts';
import { swiftBundle } from '../../spec/generators/swift.ts';
import type { Spec } from '../../spec/spec.ts';
import { findToolchain } from '../swift/toolchain.ts';
import { isOwnSpec, nameOfLibrary } from './copy.ts';

const SCRIPT = packagePath('swift', 'edit-distance.swift');
/** A loop without end then stops by itself. */
const MOST_CPU_SECONDS = 120;

/** Runs the Swift library's one-file form to its end. */
export async function runScript(spec: Spec, host?: string) {
  const { place, prelude, swift, runtime } = await findToolchain(host);
  const source = isOwnSpec(spec) ? readFileSync(SCRIPT) : swiftBundle(spec, { tests: true });
  const folder = await cachedBuild(place, copyOf({ [basename(SCRIPT)]: source }));
  const script = `${prelude}\nulimit -t ${MOST_CPU_SECONDS}\nexec ${swift} ${quote(`${folder}/${basename(SCRIPT)}`)}`;
  return { file: nameOfLibrary(SCRIPT, spec), runtime, ...(await run(place, { script })) };
}
