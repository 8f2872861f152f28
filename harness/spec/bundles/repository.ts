import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import * as find from 'empathic/find';

/** Whether a path, once links are followed, is in a spec's repository. Outside git, that is the folder above the spec. */
export function isInRepositoryOf(directory: string, path: string): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })) return isInRepositoryOf(directory, dirname(path));
  const spec = realpathSync(directory);
  const root = dirname(find.up('.git', { cwd: spec }) ?? spec);
  // A link to nothing would be written through, wherever it leads.
  return existsSync(path) && !`${relative(root, realpathSync(path))}/`.startsWith('../');
}
