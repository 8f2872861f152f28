import { isMapping } from '../yaml/tree.ts';
import { type Collector, refusal } from './collector.ts';
import { findColumn, offerColumns } from './columns.ts';
import { countLineEnds } from './lines.ts';

/** A string, a bracket, a comma, a line's end, or any other value. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},]|\r\n?|\n|[^\s"[\]{},]+/g;

/** Each item of a list is a row: a string, or with `key` a record that holds one. */
export function readJsonList(text: string, key: string | undefined, rows: Collector): void {
  const { file } = rows;
  const items = parseList(text, file);
  rows.expect(items.length);
  const lines = linesOfItems(text);
  const keys = new Set<string>();
  for (const item of items) for (const each of isMapping(item) ? Object.keys(item) : []) keys.add(each);
  const names = [...keys];
  const chosen = key === undefined ? [] : findColumn(names, key).map((place) => names[place]);
  if (names.length > 0 && chosen.length !== 1) {
    const count = chosen.length === 0 ? 'no key' : 'several keys like';
    const cause = key === undefined ? 'It is a list of records.' : `Its records have ${count} "${key}".`;
    throw refusal(file, `${cause} ${offerColumns(names, file)}`);
  }
  if (names.length === 0 && key !== undefined)
    throw refusal(file, `It holds no records, so leave out #${key}.`);

  for (const [index, item] of items.entries()) {
    const value = (isMapping(item) ? item[chosen[0]] : item) ?? '';
    // A spreadsheet exports a name such as 1984 as a number. Other numbers lose their spelling.
    if (typeof value !== 'string' && !Number.isSafeInteger(value)) {
      throw refusal(file, `Expected text, but got ${JSON.stringify(value).slice(0, 60)}.`, lines[index]);
    }
    rows.add(String(value), lines[index]);
  }
}

function parseList(text: string, file: string): unknown[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position ? countLineEnds(text.slice(0, Number(position))) + 1 : undefined;
    throw refusal(file, `It is not JSON: ${message.replace(/\s+/g, ' ')}`, line);
  }
  if (Array.isArray(value)) return value;
  throw refusal(file, 'It must hold one list, of strings or of records, with nothing around it.');
}

/** `JSON.parse` gives no positions. The text is known to be a well-formed list. */
function linesOfItems(text: string): number[] {
  const lines = [];
  let [line, depth, isItemNext] = [1, 0, false];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token[0] === '\n' || token[0] === '\r') {
      line++;
      continue;
    }
    if (isItemNext) lines.push(line);
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    isItemNext = depth === 1 && (token === '[' || token === ',');
  }
  return lines;
}
