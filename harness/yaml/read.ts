import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { LineCounter, parseAllDocuments, type YAMLError } from 'yaml';
import type { Location, Problem } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { quote } from '../text/quote.ts';
import { offsetOf, type Path, plainValue } from './tree.ts';

const MAX_FILE_BYTES = 10_000_000;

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
  // `failsafe` keeps 007 and null as text.
  const options = {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
    prettyErrors: false,
    lineCounter,
  } as const;
  const documents = parseAllDocuments(source, options);

  return documents.flatMap((document) => {
    const { errors } = document;
    // But for bad escapes, later syntax errors mostly follow from the first.
    const causes = errors.filter(({ code }, index) => index === 0 || code === 'BAD_DQ_ESCAPE');
    for (const error of causes) report(syntaxFault(error, source), error.pos[0]);
    const value = errors.length === 0 ? plainValue(document, report) : undefined;
    if (value === undefined || value === null) return [];
    return { value, locate: (path: Path) => at(offsetOf(document, path)) };
  });
}

function syntaxFault({ code, message, pos: [start] }: YAMLError, source: string): string {
  if (code === 'BAD_DQ_ESCAPE') return `${message}; write \\u00E9 or \\U0001F600, and \\\\ for a backslash`;
  const [restOfLine] = source.slice(start, start + 40).split('\n');
  return `not valid YAML${restOfLine && ` at ${quote(restOfLine)}`}: ${message}`;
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
