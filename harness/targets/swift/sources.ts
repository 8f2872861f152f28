import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { commandLine } from '../../command-line.ts';
import { CannotCheck, type Problem } from '../../problem.ts';
import { shownPath } from '../../shown-path.ts';
import { filesUnder } from '../files.ts';
import { blanked, branchesOf } from './syntax/directives.ts';

/** Source text by path, as reports give it. */
export type Sources = Record<string, string>;

const TEST_IMPORT = /^\s*(@testable\s+import\b|import\s+(XCTest|Testing)\b)/m;
export const MANIFEST = /^Package(@swift-[\d.]+)?\.swift$/;

/** Reads each file, and the Swift files in each folder but for its tests. */
export function readSources(paths: string[]): Sources {
  const entries = paths.flatMap((path) => {
    if (!isFolder(path)) return [[path, readFileSync(path, 'utf8')]];
    const found = filesUnder(path)
      .filter((file) => file.endsWith('.swift') && !MANIFEST.test(basename(file)))
      .map((file) => [file, readFileSync(file, 'utf8')])
      .filter(([, source]) => !isTest(source));
    if (found.length === 0)
      throw new CannotCheck([{ message: 'There are no Swift files here.', location: { file: path } }]);
    return found;
  });
  return Object.fromEntries(entries.map(([path, source]) => [shownPath(path), source]));
}

/** An app's own file may hold tests too, under an `#if`. */
function isTest(source: string): boolean {
  return TEST_IMPORT.test(blanked(source, branchesOf({ name: '', path: '', source })));
}

export function isFolder(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (/\.(xcodeproj|xcworkspace)\/*$/.test(path)) throw new CannotCheck([pointerToSources(path)]);
  if (!stats)
    throw new CannotCheck([{ message: 'There is no such file or folder.', location: { file: path } }]);
  return stats.isDirectory();
}

/** Xcode keeps a project's sources beside it, by default in a folder of its name. */
function pointerToSources(project: string): Problem {
  const namesake = project.replace(/\.\w+\/*$/, '');
  const command = commandLine(['check', '--swift', existsSync(namesake) ? namesake : dirname(project)]);
  return {
    message: `An Xcode project is not read. Give the folder of its sources: ${command}`,
    location: { file: project },
  };
}
