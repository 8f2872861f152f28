import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import type { Connection } from '../../places/connection.ts';
import { type Bundle, bundleOf } from './build/bundle.ts';
import { serverOf } from './node.ts';
import type { Export } from './programs/survey.ts';

const API = ['distance', 'distanceWithin', 'graphemes', 'preprocess', 'DistanceError', 'SearchIndex'];
/** The second line of what `edit-parity bundle` writes. */
const STAMP = /^\/\/ edit-parity bundle: /m;

/** Gives the way to start a copy of the shipped library that is known to be whole. */
export async function serveLibrary(index: string): Promise<() => Connection> {
  const entry = { specifier: index, path: realpathSync(index) };
  return serverOf('library', await bundleOf(entry, readFileSync(entry.path, 'utf8'), true), []);
}

/** The copy of the shipped library that a file belongs to, if any: the folder, or the one bundled file. */
export function libraryOf(file: string): string | undefined {
  const folder = dirname(resolve(file));
  const signs = ['distance-error', 'search/search-index', 'generated/contract'];
  const isRoot = (root: string) => signs.every((sign) => existsSync(join(root, sign + extname(file))));
  const root = [folder, dirname(folder)].find(isRoot);
  if (root) return root;
  return STAMP.test(readFileSync(file, 'utf8')) ? resolve(file) : undefined;
}

/** Whether a call passes its inputs straight to one of the library's own functions. */
export function isLibraryCall(expression: string, file: string): boolean {
  return /^distance(Within)?\(a, ?b(, ?max)?\)$/.test(expression) && libraryOf(file) !== undefined;
}

/** How much of the library a module exports as it is. Version 0.1 took limits where later ones take options. */
export function exportedLibrary(exports: Export[], bundle: Bundle): 'current' | 'earlier' | 'part' {
  const libraryAt = (position: Export['position']) => {
    const origin = position && bundle.origins.of(position);
    return origin && libraryOf(origin.file);
  };
  const [library, ...others] = API.map((name) =>
    libraryAt(exports.find((each) => each.name === name)?.position),
  );
  if (library === undefined || others.some((other) => other !== library)) return 'part';
  const mentions = [...bundle.text.code.matchAll(/\bmetric\b/g)];
  return mentions.some(({ index }) => libraryAt(bundle.text.positionOf(index)) === library)
    ? 'current'
    : 'earlier';
}
