import { relative, resolve } from 'node:path';

/** A path as reports give it: from the current folder if it is inside, or else in full. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path) || '.';
  return near.startsWith('..') ? resolve(path) : near;
}
