import { isShippedFolder } from '../../package-root.ts';
import { shownPath } from '../../shown-path.ts';
import type { Spec } from '../../spec/spec.ts';

/** Under a spec of the team's, a copy of a library is made with that contract's constants. */
export function isOwnSpec({ directory, isOverridden }: Spec): boolean {
  return !isOverridden && isShippedFolder(directory);
}

/** What a verdict calls a library: never the one on disk, if a copy was what ran. */
export function nameOfLibrary(path: string, spec: Spec): string {
  return isOwnSpec(spec)
    ? shownPath(path)
    : `a copy of ${shownPath(path)} with the constants of ${spec.isOverridden ? 'this run' : shownPath(spec.directory)}`;
}
