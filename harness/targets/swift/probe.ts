import { cachedBuild } from '../../places/cache.ts';
import type { Connection } from '../../places/connection.ts';
import { compilation, ownSources, startProgram } from './program.ts';
import type { Toolchain } from './toolchain.ts';

/** Starts the program that says how the toolchain's runtime sees text. It holds no user code. */
export async function startProbe(toolchain: Toolchain): Promise<Connection> {
  const files = ownSources('Driver/Transport.swift', 'Adapter/Probe.swift');
  const folder = await cachedBuild(toolchain.place, compilation(toolchain, files, ['-parse-as-library']));
  return startProgram(toolchain, folder);
}
