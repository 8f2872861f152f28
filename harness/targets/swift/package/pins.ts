import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { MANIFEST } from '../sources.ts';
import type { Toolchain } from '../toolchain.ts';
import { askSwiftPM } from './ask.ts';
import type { PackageCopy } from './files.ts';

const REMOTE = /\.package\([^)]*\b(url|id):/;
const COMPUTED_PATH = /\.package\([^)]*\bpath:(?!\s*"[^"\\]*"\s*,?\s*\))/;
const RESOLVE = 'resolve\ntouch Package.resolved\ncp Package.resolved "$out/text"';

/**
 * The copy, with all that decides its build among its files. A dependency that Package.resolved does not pin
 * may have moved since the last run, so it is looked up afresh.
 */
export async function pinned(toolchain: Toolchain, copy: PackageCopy): Promise<PackageCopy> {
  const manifests = Object.entries(copy.files).flatMap(([name, content]) =>
    MANIFEST.test(basename(name)) ? String(content) : [],
  );
  const uncached = withFile(copy, '.edit-parity-run', randomUUID());
  // Such a dependency is not in the copy, so nothing says when it has changed.
  if (manifests.some((manifest) => COMPUTED_PATH.test(manifest))) return uncached;
  if (!manifests.some((manifest) => REMOTE.test(manifest))) return copy;

  const pins = copy.files[join(copy.root, 'Package.resolved')];
  if (
    pins &&
    statesIn(await askSwiftPM(toolchain, copy, RESOLVE)).every((state) => pins.toString().includes(state))
  ) {
    return copy;
  }
  const fresh = await askSwiftPM(toolchain, uncached, RESOLVE);
  return fresh === '' ? copy : withFile(copy, 'Package.resolved', fresh);
}

const statesIn = (pins: string) => pins.match(/(?<="(revision|version)" ?: ?)"[^"]+"/g) ?? [];

const withFile = (copy: PackageCopy, name: string, content: string) => ({
  ...copy,
  files: { ...copy.files, [join(copy.root, name)]: content },
});
