import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as walk from 'empathic/walk';
import { isShippedFolder, packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { SETTINGS_FILE, SPEC_FOLDERS, WORKFLOW_FILE } from './places.ts';

export interface FoundSpec {
  directory: string;
  /** `own` is the package's checkout; `fallback` is its spec when no other was found. */
  origin: 'given' | 'user' | 'own' | 'fallback';
}

/** Whatever was meant to be the settings. To pass over it would be to pass the shipped libraries in their place. */
const LIKE_SETTINGS = /^\.?edit[-_ ]?parity\.ya?ml(\.\w+)?$/i;
const LEFTOVER = /\.(orig|bak|swp)$/;

/** The spec in force: the one given, or else the nearest in this folder or above it, or else the shipped one. */
export function findSpec(given?: string): FoundSpec {
  if (given !== undefined) return { directory: given, origin: 'given' };
  const folders = walk.up('.');
  for (const folder of folders) {
    const directory = SPEC_FOLDERS.map((name) => join(folder, name)).find(isSpec);
    if (directory)
      return {
        directory: relative('.', directory) || '.',
        origin: isShippedFolder(directory) ? 'own' : 'user',
      };
    // Otherwise a pull request that deleted the spec folder would pass, on the shipped libraries.
    if (existsSync(join(folder, WORKFLOW_FILE))) {
      throw new CannotCheck(
        `${relative('.', join(folder, WORKFLOW_FILE))} gates this repository, but its spec folder is missing. Restore it, or give --spec DIR.`,
      );
    }
  }
  const [stray] = folders.flatMap(likeSettings);
  if (stray)
    throw new CannotCheck(
      `${shownPath(stray)} is not in a spec folder. Move it to ${SPEC_FOLDERS[0]}/${SETTINGS_FILE}, or give --spec DIR.`,
    );
  return { directory: packagePath('spec'), origin: 'fallback' };
}

export function isSpec(directory: string): boolean {
  return hasContract(directory) || likeSettings(directory).length > 0;
}

export const hasContract = (directory: string) =>
  ['contract.yaml', 'contract.yml'].some((name) => existsSync(join(directory, name)));

export function settingsFile(directory: string): string | undefined {
  const [file, other] = likeSettings(directory);
  if (other)
    throw new CannotCheck(
      `${shownPath(file)} and ${shownPath(other)} both look like the settings; keep one.`,
    );
  if (file === undefined || /\/edit-parity\.ya?ml$/.test(`/${file}`)) return file;
  throw new CannotCheck(`${shownPath(file)} is not read as the settings; name it ${SETTINGS_FILE}.`);
}

function likeSettings(directory: string): string[] {
  try {
    return readdirSync(directory)
      .filter((name) => LIKE_SETTINGS.test(name) && !LEFTOVER.test(name))
      .sort()
      .map((name) => join(directory, name));
  } catch {
    // There is no such folder, or it is one above ours that we may not list.
    return [];
  }
}
