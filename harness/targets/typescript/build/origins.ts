import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Location } from '../../../problem.ts';
import { shownPath } from '../../../shown-path.ts';
import type { Position } from '../programs/inspector.ts';
import { type Entry, isTheirs } from './entry.ts';

export interface Origin extends Required<Location> {
  isTheirs: boolean;
}

/** Leads from places in a bundle back to the files that it was made from. */
export class Origins {
  readonly #bundle: string;
  readonly #entry: Entry;
  readonly #map: SourceMap;
  readonly #files = new Map<string, Omit<Origin, 'line'> | undefined>();

  constructor(bundle: string, entry: Entry) {
    this.#bundle = bundle;
    this.#entry = entry;
    this.#map = new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, 'utf8')));
  }

  /** Undefined for code that the bundler wrote. */
  of({ line, column }: Position): Origin | undefined {
    const { generatedLine, originalSource, originalLine } = this.#map.findEntry(
      line,
      column,
    ) as SourceMapping;
    if (generatedLine !== line) return undefined;
    if (!this.#files.has(originalSource)) this.#files.set(originalSource, this.#fileOf(originalSource));
    const file = this.#files.get(originalSource);
    return file && { ...file, line: originalLine + 1 };
  }

  /** A log with the team's files and lines in place of the bundle's. */
  translate(log: string, unmarked = (position: Position) => position): string {
    return log.replace(/^.*\/their-bundle\.[cm]js:\d.*\n?/gm, (line) => {
      const frame = this.#frameOf(line);
      if (!frame) return line;
      const origin = this.of(unmarked(frame.position));
      return origin ? line.replace(frame.place, () => `${origin.file}:${origin.line}`) : '';
    });
  }

  /** The innermost of the team's frames in a translated log. */
  locate(log: string): Location | undefined {
    const theirs = [...this.#files.values()].flatMap((each) => (each?.isTheirs ? each.file : []));
    for (const [, frame, line] of log.matchAll(/^\s+at (.*):(\d+)\)?$/gm)) {
      const file = theirs.find((file) => frame === file || frame.endsWith(` (${file}`));
      if (file) return { file, line: Number(line) };
    }
    return undefined;
  }

  #frameOf(text: string): { place: string; position: Position } | undefined {
    const spelling = [pathToFileURL(this.#bundle).href, this.#bundle].find((path) => text.includes(path));
    const numbers = spelling && /^:(\d+)(?::(\d+))?/.exec(text.split(spelling)[1]);
    if (!numbers) return undefined;
    const position = { line: Number(numbers[1]) - 1, column: Number(numbers[2] ?? Infinity) - 1 };
    return { place: spelling + numbers[0], position };
  }

  #fileOf(source: string): Omit<Origin, 'line'> | undefined {
    const url = new URL(source, pathToFileURL(this.#bundle));
    const path = url.protocol === 'file:' ? fileURLToPath(url) : '';
    return existsSync(path) ? { file: shownPath(path), isTheirs: isTheirs(path, this.#entry) } : undefined;
  }
}
