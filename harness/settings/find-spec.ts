import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import * as find from 'empathic/find';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { SPEC_FOLDERS, SPEC_SIGNS, WORKFLOW_FILE } from './places.ts';

export interface FoundSpec {
  directory: string;
  /** `own` is the package's checkout; `fallback` is its spec when no other was found. */
  origin: 'given' | 'user' | 'own' | 'fallback';
}

/** The spec in force: the one given, or else the nearest in this folder or above it, or else the shipped one. */
export function findSpec(given?: string): FoundSpec {
  if (given !== undefined) return { directory: given, origin: 'given' };
  const shipped = packagePath('spec');
  const signs = SPEC_SIGNS.flatMap((file) => SPEC_FOLDERS.map((name) => join(name, file)));
  const sign = find.any([...signs, WORKFLOW_FILE]);
  if (sign === undefined) return { directory: shipped, origin: 'fallback' };
  // Otherwise a pull request that deleted the spec folder would pass, on the shipped libraries.
  if (sign.endsWith(WORKFLOW_FILE)) {
    throw new CannotCheck(
      `${relative('.', sign)} gates this repository, but its spec folder is missing. Restore it, or give --spec DIR.`,
    );
  }
  const isOwn = realpathSync(dirname(sign)) === realpathSync(shipped);
  return { directory: relative('.', dirname(sign)) || '.', origin: isOwn ? 'own' : 'user' };
}
