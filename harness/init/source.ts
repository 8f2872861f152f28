import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { packageRoot } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { pathInRepository } from './repository.ts';

/** Checks `--from`, and restates it as `npm install` takes it at the root of the repository. */
export function givenSource(source: string, root: string): string {
  if (hasSecret(source))
    throw new CannotCheck('--from holds a password or a token, which would be committed.');
  if (/^([a-z+]+:\/\/|(github|gitlab|bitbucket):|git@|@[\w.-]+\/)/.test(source)) return asNpmAddress(source);
  if (/\.(tgz|tar\.gz)$/.test(source)) return `./${pathInRepository('--from', source, root)}`;
  throw new CannotCheck(
    `--from needs a git URL, a tarball or a scoped package, but got "${source}". The name edit-parity on npm is not this tool's.`,
  );
}

/** Where this very copy can be had from another machine, if that is known. */
export function knownSource(copy = packageRoot): string | undefined {
  const source = existsSync(join(copy, '.git')) ? pushedCommit(copy) : installedFrom(copy);
  const isRemote = source && /^(git\+)?(https?|ssh|git):\/\//.test(source);
  return isRemote && !hasSecret(source) ? source : undefined;
}

function pushedCommit(checkout: string): string | undefined {
  const git = (...args: string[]) => execaSync('git', args, { cwd: checkout, reject: false }).stdout;
  if (!git('branch', '--remotes', '--contains', 'HEAD', '--list', 'origin/*')) return undefined;
  const address = asNpmAddress(git('config', 'remote.origin.url')).replace(/^(?!git)/, 'git+');
  return `${address}#${git('rev-parse', 'HEAD')}`;
}

function installedFrom(copy: string): string | undefined {
  const lockfile = join(dirname(copy), '.package-lock.json');
  if (!existsSync(lockfile)) return undefined;
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages?.[`node_modules/${basename(copy)}`]?.resolved;
}

function asNpmAddress(address: string): string {
  return address
    .replace(/^(\w+@[^:/]+):/, 'ssh://$1/')
    .replace(/^(?=ssh:|(https?|file):.*\.git(#|$))/, 'git+');
}

function hasSecret(address: string): boolean {
  return /https?:\/\/[^/]*@/.test(address);
}
