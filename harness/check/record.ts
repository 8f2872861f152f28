import { release, type } from 'node:os';
import { execa } from 'execa';
import type { RunRecord } from '../result/result.ts';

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
