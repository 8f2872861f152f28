import { release, type } from 'node:os';
import { execa } from 'execa';
import type { Outcome } from '../hold/outcome.ts';
import type { RunRecord } from '../result/result.ts';
import type { Target } from '../targets/target.ts';

export function machineRecord(): Pick<RunRecord, 'node' | 'os'> {
  return { node: process.versions.node, os: `${type()} ${release()}` };
}

/** The commit of the current folder, marked if files have changed since. Nothing outside a repository. */
export async function currentCommit(): Promise<string | undefined> {
  const args = ['--no-optional-locks', 'status', '--porcelain=v2', '--branch', '--untracked-files=no'];
  const { stdout = '' } = await execa('git', args, { reject: false });
  const commit = stdout.match(/^# branch\.oid (\w+)$/m)?.[1];
  return commit && (/^[^#]/m.test(stdout) ? `${commit}-dirty` : commit);
}

/** What the record says of a target, once all its processes have ended. */
export async function summaryOf(target: Target): Promise<Partial<Outcome>> {
  const { name, files, runtime, calls = {}, notes = [], limits, allowDrift } = target;
  const waivers = [allowDrift ? '--allow-drift' : [], limits ? [] : '--no-limits'].flat();
  const coverage = await target.coverage?.();
  const isMeasured = coverage !== undefined && 'unreached' in coverage;
  const unmeasured =
    coverage && !isMeasured ? [`Its branches were not measured: ${coverage.unmeasured}`] : [];
  return {
    targets: [
      {
        name,
        files,
        runtime,
        calls: Object.values(calls),
        notes: [...notes, ...unmeasured],
        waivers,
        isMeasured,
      },
    ],
    unreached: isMeasured ? coverage.unreached.map((location) => ({ target: name, ...location })) : [],
  };
}
