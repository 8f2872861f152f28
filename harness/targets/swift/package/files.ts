import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Files } from '../../../places/cache.ts';
import { CannotCheck } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import { filesUnder } from '../../files.ts';

/** A package is built from a copy. docs/swift.md states this limit. */
const MOST_MEGABYTES = 256;

const CODE = /\.(swift|h|hh|hpp|c|cc|cpp|cxx|m|mm|s|S|inc|def|modulemap)$|^Package\.resolved$/;
const BINARY = /\.(xcframework|artifactbundle)(\/|\.zip$)/;
const LOCAL_DEPENDENCY = /\.package\(\s*(?:name:\s*"[^"]*"\s*,\s*)?path:\s*"([^"]+)"/g;

/** The nearest folder, at or above this one, that has a Package.swift. */
export function packageAbove(folder: string): string | undefined {
  if (existsSync(join(folder, 'Package.swift'))) return folder;
  return dirname(folder) === folder ? undefined : packageAbove(dirname(folder));
}

export interface PackageCopy {
  files: Files;
  /** Where the package itself is among them. */
  root: string;
  /** The path of its own Package.swift, for messages. */
  manifest: string;
}

/**
 * The package's code, all that is in its `whole` folders, and the packages that it depends on by path.
 * The rest of a repository stays out: a change to it should not cost a build.
 */
export function copyOfPackage(root: string, whole: string[] = []): PackageCopy {
  const roots = [...withLocalDependencies(root, new Set())];
  const folders = [...whole, ...roots.slice(1).map((dependency) => join(dependency, 'Sources'))];
  const paths = [...new Set(roots.flatMap((folder) => filesOf(folder, folders)))];
  if (paths.reduce((bytes, path) => bytes + statSync(path).size, 0) > MOST_MEGABYTES * 2 ** 20) {
    const message = `This package has over ${MOST_MEGABYTES} MB of sources. Give --swift the files to check instead.`;
    throw new CannotCheck([{ message, location: { file: shownPath(root) } }]);
  }
  // SwiftPM knows a package by its folder's name, so those are kept.
  let base = dirname(root);
  while (!roots.every((folder) => isInside(dirname(folder), base))) base = dirname(base);
  return {
    files: Object.fromEntries(paths.map((path) => [relative(base, path), readFileSync(path)])),
    root: relative(base, root),
    manifest: shownPath(join(root, 'Package.swift')),
  };
}

function filesOf(root: string, whole: string[]): string[] {
  const manifest = readFileSync(join(root, 'Package.swift'), 'utf8');
  // SwiftPM will not even describe a package whose binary targets are missing.
  const isBinary = (path: string) =>
    manifest.includes('binaryTarget') &&
    (BINARY.test(path) || (path.endsWith('.zip') && manifest.includes(basename(path))));
  return filesUnder(root).filter(
    (path) =>
      CODE.test(basename(path)) ||
      isBinary(relative(root, path)) ||
      whole.some((folder) => isInside(path, folder)),
  );
}

function withLocalDependencies(root: string, found: Set<string>): Set<string> {
  const manifest = join(root, 'Package.swift');
  if (found.has(root) || !existsSync(manifest)) return found;
  found.add(root);
  for (const [, path] of readFileSync(manifest, 'utf8').matchAll(LOCAL_DEPENDENCY)) {
    withLocalDependencies(resolve(root, path), found);
  }
  return found;
}

const isInside = (path: string, folder: string) => relative(folder, path).split(sep)[0] !== '..';
