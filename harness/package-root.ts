import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The checkout or the installed package. It may be read-only. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('edit-parity/package.json'));

export const packagePath = (...parts: string[]) => join(packageRoot, ...parts);

/** Whether a spec folder is the package's own. */
export const isShippedFolder = (directory: string) =>
  realpathSync(directory) === realpathSync(packagePath('spec'));
