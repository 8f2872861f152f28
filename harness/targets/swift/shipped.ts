/** A copy of the shipped library among a team's sources. */
import { basename, dirname, relative } from 'node:path';
import { packagePath } from '../../package-root.ts';
import { filesUnder } from '../files.ts';
import type { Binding } from './calls/bind.ts';
import { DEFAULT_CALL } from './calls/glue.ts';
import { ownSources } from './program.ts';
import type { Unit } from './project.ts';
import type { Sources } from './sources.ts';

const MARK = '// edit-parity: shipped library';
/** The first version has no number, and lacks what the driver calls. */
const CURRENT_MARK = new RegExp(`^${MARK} 2\\r?$`, 'm');

/** A bundle, or else the library's own files, where they lie around the marked one. */
export function libraryIn(units: Unit[]): Unit[] {
  return units
    .filter(({ source }) => source.includes(MARK))
    .flatMap((marked) => {
      if (marked.source.includes('func distance(') || basename(marked.path) !== 'EditParity.swift')
        return marked;
      const names = filesUnder(packagePath('swift', 'Sources', 'EditDistance')).map((path) => basename(path));
      const isInside = (path: string) => !relative(dirname(marked.path), path).startsWith('..');
      // The first version had files of other names.
      const isOurs = (path: string) => !isCurrent([marked]) || names.includes(basename(path));
      return units.filter(({ path }) => isInside(path) && isOurs(path));
    });
}

export const isCurrent = (library: Unit[]) => library.some(({ source }) => CURRENT_MARK.test(source));

/** Whether the call is the library's own distance, and so stands for the library as a whole. */
export const standsFor = (library: Unit[], { operation, expression, callee }: Binding) =>
  operation === 'distance' &&
  expression.replaceAll(' ', '') === DEFAULT_CALL.replaceAll(' ', '') &&
  library.some((unit) => unit === callee?.unit);

/** A bundle with tests brings its own. */
export function driverFor(library: Unit[]): Sources {
  if (library.some(({ source }) => source.includes('enum EditParityDriver'))) return {};
  const names = filesUnder(packagePath('swift', 'Driver')).map((path) => basename(path));
  const sources = ownSources(
    ...names.filter((name) => name !== 'main.swift').map((name) => `Driver/${name}`),
  );
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [`EditParity${name}`, source]));
}
