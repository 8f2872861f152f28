import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { execa } from 'execa';
import { createTarGzip } from 'nanotar';
import { packagePath, packageRoot } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { filesUnder } from '../targets/files.ts';

/** This copy of the tool as a tarball that npm can install. */
export function packThisCopy(): Promise<Uint8Array> {
  return existsSync(packagePath('tsconfig.build.json')) ? packCheckout() : packInstalled();
}

async function packCheckout(): Promise<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), 'edit-parity-'));
  try {
    await execa('npm', ['pack', '--pack-destination', folder], { cwd: packageRoot });
    return readFileSync(join(folder, readdirSync(folder)[0]));
  } catch (error) {
    throw new CannotCheck(
      `Say where the workflow installs edit-parity from, with --from GIT-URL. This copy could not be packed:\n${(error as Error).message}`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `npm pack` would try to build again, with a compiler that an installed copy lacks. */
function packInstalled(): Promise<Uint8Array> {
  const files = filesUnder(packageRoot).map((path) => ({
    name: `package/${relative(packageRoot, path)}`,
    data: readFileSync(path),
  }));
  return createTarGzip(files);
}
