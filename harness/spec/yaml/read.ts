import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { LineCounter, parseAllDocuments } from 'yaml';
import type { Location, Problem } from '../../result/problem.ts';
import { shownPath } from '../paths.ts';
import { type Path, plainTree } from './tree.ts';

export const MAX_FILE_BYTES = 16_000_000;

export interface YamlDocument {
  /** Mappings, lists and strings. A value that was left empty is `null`. */
  value: unknown;
  locate(path: Path): Location;
}

/** The documents of a file that are not empty. What cannot be read is added to `problems`. */
export function readYaml(path: string, problems: Problem[]): YamlDocument[] {
  const file = shownPath(path);
  const source = readText(path, (message, line) => problems.push({ message, location: { file, line } }));
  const lineCounter = new LineCounter();
  const at = (offset: number) => ({ file, line: lineCounter.linePos(offset).line });
  const report = (message: string, offset: number) => problems.push({ message, location: at(offset) });
  // `failsafe` keeps 007 and null as text. The library's own search for duplicate keys is quadratic.
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
  const documents = parseAllDocuments(source, options);
  const aliases = { values: 0 };

  return documents.flatMap(({ contents, errors }) => {
    // Later syntax errors mostly follow from the first.
    if (errors.length > 0) report(`not valid YAML: ${errors[0].message}`, errors[0].pos[0]);
    const tree = errors.length === 0 ? plainTree(contents, aliases, report) : undefined;
    if (!tree || tree.value === null) return [];
    return { value: tree.value, locate: (path: Path) => at(tree.offsetOf(path)) };
  });
}

function readText(path: string, report: (message: string, line?: number) => void): string {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) {
      report(`the file is over the limit of ${MAX_FILE_BYTES} bytes; split it`);
      return '';
    }
    const bytes = readFileSync(path);
    // YAML makes every line break LF, which the library does only in part.
    if (isUtf8(bytes)) return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
    const lines = bytes.toString('latin1').split('\n');
    const badLine = lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1')));
    report('not valid UTF-8; save the file as UTF-8', badLine + 1);
  } catch (error) {
    report(`cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  return '';
}
