import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createFilesMatcher, getTsconfig, parseTsconfig, type TsConfigResult } from 'get-tsconfig';
import { CannotCheck } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';

/** Parsed files, kept for one build. */
export type TsconfigCache = Map<string, string>;

/**
 * The settings that govern a file: those of the nearest tsconfig.json or jsconfig.json, or else of the project
 * that it refers to and that includes the file, as in a Vite app. Installed packages have none.
 */
export function tsconfigOf(file: string, cache: TsconfigCache): TsConfigResult | undefined {
  if (file.includes('/node_modules/')) return undefined;
  try {
    const [nearest] = ['tsconfig.json', 'jsconfig.json']
      .flatMap((name) => getTsconfig(dirname(file), name, cache) ?? [])
      .sort((one, other) => dirname(other.path).length - dirname(one.path).length);
    return nearest && (projectWith(file, nearest, cache, new Set()) ?? nearest);
  } catch (error) {
    const message = `Its tsconfig cannot be read: ${(error as Error).message}`;
    throw new CannotCheck([{ message, location: { file: shownPath(file) } }]);
  }
}

function projectWith(
  file: string,
  project: TsConfigResult,
  cache: TsconfigCache,
  seen: Set<string>,
): TsConfigResult | undefined {
  if (createFilesMatcher(project)(file)) return project;
  seen.add(project.path);
  for (const reference of project.config.references ?? []) {
    const named = resolve(dirname(project.path), reference.path);
    const path = named.endsWith('.json') ? named : join(named, 'tsconfig.json');
    if (seen.has(path) || !statSync(path, { throwIfNoEntry: false })) continue;
    const found = projectWith(file, { path, config: parseTsconfig(path, cache) }, cache, seen);
    if (found) return found;
  }
  return undefined;
}
