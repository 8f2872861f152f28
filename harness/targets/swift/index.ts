import type { Code, Program } from '../target.ts';
import { locateTrap } from './diagnostics.ts';
import type { UsersBuild } from './fit.ts';
import { buildModule } from './module.ts';
import { buildPackage } from './package.ts';
import { startProbe } from './probe.ts';
import { startProgram } from './program.ts';
import { isFolder, readSources, type Sources } from './sources.ts';
import { findToolchain, type Toolchain } from './toolchain.ts';

const SHIPPED_MARK = '// edit-parity: shipped library';

/** A team's own Swift: files, folders, or a package's target. */
export async function buildSwift({ sources: paths, calls, host }: Code): Promise<Program> {
  const toolchain = await findToolchain(host);
  const call = calls[0].expression;
  const [path, another] = paths;
  const built = another === undefined && isFolder(path) && (await buildPackage(toolchain, path, call));
  return built ? targetOf(toolchain, built) : usersSwiftFrom(toolchain, readSources(paths), call);
}

/** The same, from source text by file name. */
export async function usersSwiftFrom(
  toolchain: Toolchain,
  sources: Sources,
  call?: string,
): Promise<Program> {
  return targetOf(toolchain, await buildModule(toolchain, sources, call));
}

function targetOf(toolchain: Toolchain, { folder, units, checked }: UsersBuild): Program {
  // The shipped library takes nothing from the runtime's Unicode, so nothing that it does is drift.
  const isShipped = units.some(({ source }) => source.includes(SHIPPED_MARK));
  return {
    files: checked.map(({ path }) => path),
    runtime: toolchain.runtime,
    start: () => startProgram(toolchain, folder),
    probe: isShipped ? undefined : () => startProbe(toolchain),
    locate: (log) => locateTrap(log, units),
  };
}
