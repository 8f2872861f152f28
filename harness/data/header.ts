import { type Options, parse } from 'csv-parse/sync';
import { findColumn } from './columns.ts';
import { countLineEnds } from './lines.ts';

/** A row near the top of a table, as one delimiter splits it. */
export interface Header {
  delimiter: string;
  names: string[];
  line: number;
  /** It has several names, and the row below has as many cells: so it is no title. */
  headsColumns: boolean;
}

/** No file that is read holds this, so it leaves each row whole. */
export const NO_DELIMITER = '\0';
const DELIMITERS = ['\t', ',', ';', '|'];
const TOP = { rows: 50, characters: 1_000_000 };

export const CSV_OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  // As in: 27" monitor
  relax_quotes: true,
};

export const linesIn = (cells: string[]) => cells.reduce((sum, cell) => sum + countLineEnds(cell), 1);

/** The row that names a column. Without a column, the row that most looks like a header. */
export function findHeader(text: string, column?: string): Header | undefined {
  const top = text.slice(0, TOP.characters);
  const rows = DELIMITERS.flatMap((delimiter) => rowsOf(top, delimiter));
  const [header] = rows
    .filter(({ names }) => column === undefined || findColumn(names, column).length > 0)
    .sort(
      (one, other) =>
        Number(other.headsColumns) - Number(one.headsColumns) ||
        one.line - other.line ||
        other.names.length - one.names.length,
    );
  return header?.names.length === 1 ? { ...header, delimiter: NO_DELIMITER } : header;
}

function rowsOf(top: string, delimiter: string): Header[] {
  let next = 1;
  const rows = parse(top, { ...CSV_OPTIONS, delimiter, to: TOP.rows, skip_records_with_error: true })
    .map((names) => {
      const line = next;
      next += linesIn(names);
      return { delimiter, names, line, filled: names.filter((name) => name.trim() !== '').length };
    })
    .filter(({ filled }) => filled > 0);
  return rows.map(({ filled, ...row }, index) => ({
    ...row,
    headsColumns: filled > 1 && (rows[index + 1] ?? row).names.length === row.names.length,
  }));
}
