import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { shownPath } from '../shown-path.ts';
import { Collector, refusal } from './collector.ts';
import { readText } from './file.ts';
import { readJsonList } from './json.ts';
import { readLines } from './lines.ts';
import { readTable } from './table.ts';

/** A team's own texts: the names that it searches, or the queries that people type. */
export interface Rows {
  /** As messages give it. */
  file: string;
  /** None is empty, and each is as the file has it. */
  texts: string[];
  /** The line on which each row starts. */
  lines: number[];
}

/** Reads `FILE[#column]`: a JSON list, a column of a table, or else a list of lines. It throws CannotCheck. */
export function readRows(reference: string): Rows {
  const [path, column] = splitReference(reference);
  const file = shownPath(path);
  const text = readText(file);
  const extension = extname(path).toLowerCase();
  // Read as lines, its rows would be the JSON and not the texts in it.
  if (['.jsonl', '.ndjson'].includes(extension))
    throw refusal(file, 'JSON Lines is not read. Make it one list in a .json file, as `jq --slurp .` does.');
  const rows = new Collector(file);
  if (extension === '.json') readJsonList(text, column, rows);
  else if (column !== undefined || ['.csv', '.tsv'].includes(extension)) readTable(text, column, rows);
  else readLines(text, rows);
  if (rows.texts.length === 0) throw refusal(file, `It has no text${column ? ` under "${column}"` : ''}.`);
  return { file, texts: rows.texts, lines: rows.lines };
}

/** Both a path and a column's name may hold a `#`. */
export function splitReference(reference: string): [path: string, column?: string] {
  if (existsSync(reference)) return [reference];
  const marks = Array.from(reference.matchAll(/#/g), ({ index }) => index).reverse();
  const mark = marks.find((index) => existsSync(reference.slice(0, index))) ?? marks.at(0);
  return mark ? [reference.slice(0, mark), reference.slice(mark + 1) || undefined] : [reference];
}
