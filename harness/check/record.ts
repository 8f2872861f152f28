import { release, type } from 'node:os';
import { execa } from 'execa';
import type { RunRecord, TargetSummary } from '../result/result.ts';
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

export function summaryOf({
  name,
  files,
  runtime,
  calls = {},
  notes,
  limits,
  allowDrift,
}: Target): TargetSummary {
  const waivers = [allowDrift ? '--allow-drift' : [], limits ? [] : '--no-limits'].flat();
  return { name, files, runtime, calls: Object.values(calls), notes, waivers };
}
