import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotCheck } from '../../../harness/problem.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { folderWith } from '../../scratch.ts';

/** Fixed, so that these tests hold whatever spec/contract.yaml says. */
export const CONTRACT = `version: 1
unicode: 17.0.0
limits:
  bytes: 16384
  characters: 512
  cells: 65536
preprocessing:
  version: 1
  accents:
    - {scripts: [Latin], marks: [0300..0344]}
search:
  maxDistance: 2
  limit: 10
  budget: {candidates: 1000000, cells: 250000000}
`;

export type SpecFolder = ReturnType<typeof specFolder>;

/** A spec in a temporary folder that lasts for one test. */
export function specFolder(files: Record<string, string | Buffer> = {}) {
  const directory = folderWith();
  const path = (name: string) => join(directory, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const local = (text: string) => text.replaceAll(`${directory}/`, '').replaceAll(directory, 'DIR');

  function write(name: string, content: string | Buffer) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }

  function problems(action: (directory: string) => unknown = loadSpec): string[] {
    try {
      action(directory);
      return [];
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      return local(error.message).split('\n');
    }
  }

  for (const [name, content] of Object.entries({ 'contract.yaml': CONTRACT, ...files })) write(name, content);
  return {
    directory,
    path,
    read,
    write,
    local,
    problems,
    edit: (name: string, from: string | RegExp, to: string) => write(name, read(name).replace(from, to)),
    written: () => loadSpec(directory).fixtures.filter(({ location, isSwapped }) => location && !isSwapped),
    generated: () =>
      Object.fromEntries(readdirSync(path('generated')).map((name) => [name, read(`generated/${name}`)])),
  };
}

/** A fixture file whose first case is on line 2. */
export function cases(...entries: string[]): string {
  return `cases:\n${entries.map((entry) => `  - {${entry}}\n`).join('')}`;
}

export const withCases = (...entries: string[]) => specFolder({ 'fixtures/a.yaml': cases(...entries) });
