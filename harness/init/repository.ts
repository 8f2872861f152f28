import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import * as find from 'empathic/find';
import { CannotCheck } from '../problem.ts';
import { isSpec } from '../settings/find-spec.ts';
import { SPEC_FOLDERS } from '../settings/places.ts';

/** GitHub reads workflows only at the root. Outside git, that is the current folder. */
export function repositoryRoot(): string {
  const git = find.up('.git');
  return git ? dirname(git) : resolve();
}

/** The spec folder that is there already, or else a free one. */
export function specFolder(root: string): string {
  const folders = SPEC_FOLDERS.map((name) => join(root, name));
  const folder = folders.find(isSpec) ?? folders.find(isFree);
  if (folder) return folder;
  throw new CannotCheck(`${SPEC_FOLDERS.join(' and ')} both hold other things. Move one of them.`);
}

/** A runner has the repository's files and no others. */
export function pathInRepository(flag: string, path: string, root: string): string {
  if (!existsSync(path)) throw new CannotCheck(`${flag} names ${path}, which does not exist.`);
  const inside = relative(root, realpathSync(path));
  if (`${inside}/`.startsWith('../')) {
    throw new CannotCheck(
      `${flag} names ${path}, which is outside the repository, so the workflow could not read it.`,
    );
  }
  return inside || '.';
}

function isFree(folder: string): boolean {
  return !existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0);
}
