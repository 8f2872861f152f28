/** The compiler's profile counters, from the build to the counts. */
import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { quote } from 'shlex';
import { z } from 'zod';
import { BuildFailure } from '../../../places/cache.ts';
import type { Connection } from '../../../places/connection.ts';
import { run } from '../../../places/run.ts';
import { HAS_COUNTERS } from '../calls/glue.ts';
import { startProgram } from '../program.ts';
import type { Toolchain } from '../toolchain.ts';

/** A region is its first line and column, its last line and column, how often it ran, two files, and its kind. */
const counted = z.object({
  name: z.string(),
  filenames: z.array(z.string()),
  regions: z.array(z.array(z.number())),
});
const exported = z.object({ data: z.tuple([z.object({ functions: z.array(counted) })]) });

export type Counts = z.infer<typeof counted>[] | { unmeasured: string };

/** Builds with counters, unless the toolchain lacks the library that they need. */
export async function withCounters(build: (flags: string[]) => Promise<string>): Promise<string> {
  try {
    return await build(['-profile-generate', '-profile-coverage-mapping', `-D${HAS_COUNTERS}`]);
  } catch (error) {
    if (error instanceof BuildFailure && /clang_rt\.profile|__llvm_profile/.test(error.output))
      return build([]);
    throw error;
  }
}

/** A folder for one run's counts. The cache clears it away if the run does not. */
export const profilesFor = (build: string) => posix.join(build, '../../work', `profile-${randomUUID()}`);

/** Each process adds its counts when its input ends. One that is killed adds none. */
export function startCounting(toolchain: Toolchain, build: string, profiles: string): Connection {
  const prelude = `${toolchain.prelude}\nexport LLVM_PROFILE_FILE=${quote(`${profiles}/%m.profraw`)}`;
  return startProgram({ ...toolchain, prelude }, build);
}

export async function takeCounts(toolchain: Toolchain, build: string, profiles: string): Promise<Counts> {
  const script = `${toolchain.prelude}
profiles=${quote(profiles)}
trap 'rm -rf "$profiles"' EXIT
fail() { echo "$1" >&2; exit 1; }
[ -n "$(find "$profiles" -name '*.profraw' -size +0)" ] || fail 'no process wrote its counters'
${toolchain.llvm}
llvm llvm-profdata merge "$profiles"/*.profraw -o "$profiles/all" || fail 'llvm-profdata is missing from the toolchain, or failed'
llvm llvm-cov export -skip-expansions -instr-profile "$profiles/all" ${quote(`${build}/program`)} ||
  fail 'llvm-cov is missing from the toolchain, or failed'`;
  try {
    const { succeeded, output, log } = await run(toolchain.place, { script });
    if (!succeeded) return { unmeasured: log.trim().split('\n').at(-1) ?? '' };
    return exported.parse(JSON.parse(output)).data[0].functions;
  } catch (error) {
    return { unmeasured: (error as Error).message.split('\n')[0] };
  }
}
