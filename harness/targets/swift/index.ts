import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Call } from '../../operations/call.ts';
import { packagePath } from '../../package-root.ts';
import { cachedBuild, cachedValue, keyOf } from '../../places/cache.ts';
import { filesUnder } from '../files.ts';
import type { Code, Program } from '../target.ts';
import { DEFAULT_CALL } from './calls/glue.ts';
import { profilesFor, startCounting, takeCounts, withCounters } from './coverage/counters.ts';
import { coverageOf } from './coverage/unreached.ts';
import { locateTrap } from './diagnostics.ts';
import { startTraced, tracingFlags, unlessUncomparable } from './endings.ts';
import { moduleProject } from './module.ts';
import { packageProject } from './package/index.ts';
import { startProbe } from './probe.ts';
import type { Layout, Project } from './project.ts';
import { isFolder } from './sources.ts';
import { findToolchain, type Toolchain } from './toolchain.ts';

/** With diagnostics in the style that has each note right after its error. */
const RELEASE = ['-diagnostic-style', 'llvm'];
/** Still optimised, but a trap says why and where. */
const DEBUG = [...RELEASE, '-assert-config', 'Debug'];

/** A team's own Swift: files, folders, or a package's target. */
export async function buildSwift({ sources: paths, calls, host }: Code): Promise<Program> {
  const toolchain = await findToolchain(host);
  const expressions = calls.map(({ expression }) => expression ?? DEFAULT_CALL);
  const [path, another] = paths;
  const asPackage =
    another === undefined && isFolder(path) && (await packageProject(toolchain, path, expressions));
  return programOf(toolchain, asPackage || moduleProject(toolchain, paths), calls);
}

async function programOf(toolchain: Toolchain, project: Project, calls: Call[]): Promise<Program> {
  const buildWith = async (flags: string[], layout: Layout) =>
    cachedBuild(toolchain.place, await project.recipe(layout, flags));
  const build = (layout: Layout) => withCounters((flags) => buildWith([...RELEASE, ...flags], layout));
  // The parser is loaded only for code that has not been seen before.
  const { layout, spans, uncompiled, isShipped, ...record } = await cachedValue(
    keyOfPlan(toolchain, project, calls),
    async () => (await import('./plan.ts')).makePlan(toolchain, project, calls, build),
  );
  const folder = await build(layout);
  const profiles = profilesFor(folder);
  let debugFolder: Promise<string> | undefined;
  return {
    ...record,
    runtime: toolchain.runtime,
    start: unlessUncomparable(() => startCounting(toolchain, folder, profiles)),
    async startDebug() {
      debugFolder ??= buildWith([...DEBUG, ...tracingFlags(toolchain)], layout);
      return startTraced(toolchain, await debugFolder, project.units);
    },
    probe: isShipped ? undefined : () => startProbe(toolchain),
    locate: (log) => locateTrap(log, project.units),
    async coverage() {
      const coverage = coverageOf(await takeCounts(toolchain, folder, profiles), spans, layout, project);
      return 'unreached' in coverage ? { unreached: [...coverage.unreached, ...uncompiled] } : coverage;
    },
  };
}

/** A plan follows from their code, the calls, the toolchain, and the code of ours that makes it. */
function keyOfPlan(toolchain: Toolchain, { identity, units }: Project, calls: Call[]): string {
  const folders = [fileURLToPath(new URL('.', import.meta.url)), packagePath('swift', 'Driver')];
  const ours = folders.flatMap((folder) => filesUnder(folder));
  return keyOf({
    files: Object.fromEntries(ours.map((path) => [path, readFileSync(path)])),
    script: JSON.stringify([calls, units.map(({ path }) => path)]),
    identity: toolchain.identity + identity,
  });
}
