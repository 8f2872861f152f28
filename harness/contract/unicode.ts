import { readdirSync, readFileSync } from 'node:fs';
import { indexUnicode, type Unicode } from '../../ts-ref/reference/unicode.ts';
import { packagePath } from '../package-root.ts';

const FOLDER = packagePath('spec', 'unicode');

/** The versions for which the package has data. */
export function unicodeVersions(): string[] {
  return readdirSync(FOLDER).flatMap((file) => file.match(/^(.+)\.json$/)?.[1] ?? []);
}

export function loadUnicode(version: string): Unicode {
  return indexUnicode(JSON.parse(readFileSync(`${FOLDER}/${version}.json`, 'utf8')));
}

/** The notice that every table made from Unicode's data must carry. */
export function unicodeLicence(): string {
  return readFileSync(`${FOLDER}/LICENSE`, 'utf8');
}
