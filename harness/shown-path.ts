import { isAbsolute, relative, resolve } from 'node:path';

/** A path as messages give it: from the working folder if it is inside that, or else absolute. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? resolve(path) : near || '.';
}
