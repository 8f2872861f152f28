import { CsvError, parse } from 'csv-parse/sync';
import { type Collector, MOST_ROWS, refusal } from './collector.ts';
import { findColumn, offerColumns } from './columns.ts';
import { CSV_OPTIONS, findHeader, type Header, linesIn, NO_DELIMITER } from './header.ts';
import { countLineEnds, fromLine } from './lines.ts';

/** Each cell below a column's name is a row. A table of one column needs no name, and then has no header. */
export function readTable(text: string, column: string | undefined, rows: Collector): void {
  const { file } = rows;
  const header = findHeader(text, column);
  if (column === undefined) {
    if (header?.headsColumns) {
      const offer = `${offerColumns(header.names, file)} For a list of whole lines, call the file .txt.`;
      throw refusal(file, `It has several columns. ${offer}`, header.line);
    }
    readCells(text, { delimiter: NO_DELIMITER, names: [''], line: 1 }, rows, ([cell], line) =>
      rows.add(cell, line),
    );
    return;
  }
  if (!header) {
    const likely = findHeader(text);
    const offer = likely ? offerColumns(likely.names, file) : 'It is empty.';
    throw refusal(file, `It has no column "${column}". ${offer}`, likely?.line);
  }
  const [place, twin] = findColumn(header.names, column);
  if (twin !== undefined) {
    throw refusal(
      file,
      `Columns ${place + 1} and ${twin + 1} are both called "${column}". Rename one.`,
      header.line,
    );
  }
  readCells(text, header, rows, (cells, line) => {
    if (line > header.line) rows.add(cells[place] ?? '', line);
  });
}

function readCells(
  text: string,
  { delimiter, names, line: first }: Omit<Header, 'headsColumns'>,
  rows: Collector,
  take: (cells: string[], line: number) => void,
): void {
  const table = fromLine(text, first);
  if (countLineEnds(table) > MOST_ROWS) rows.expect(roughCount(table) - 1);
  // Where the header has a space after each delimiter, such a space is no part of a cell.
  const ltrim = names.length > 1 && names.slice(1).every((name) => name.startsWith(' '));
  let line = first;
  const onRecord = (cells: string[]) => {
    if (cells.slice(names.length).some((cell) => cell !== '')) {
      const cure = `Put quotes around a cell that holds ${JSON.stringify(delimiter)}.`;
      throw refusal(
        rows.file,
        `This row has ${cells.length} cells, and the header ${names.length}. ${cure}`,
        line,
      );
    }
    take(cells, line);
    line += linesIn(cells);
    return null;
  };
  try {
    parse(table, { ...CSV_OPTIONS, delimiter, ltrim, on_record: onRecord });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isUnclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw refusal(
      rows.file,
      isUnclosed ? 'A quote opens a cell in this row, and none closes it.' : error.message,
      line,
    );
  }
}

/** The rows that are not empty, found in far less time than parsing takes. */
function roughCount(table: string): number {
  return table.replace(/"[^"]*"/g, 'x').match(/[^\s,;|][^\r\n]*/g)?.length ?? 0;
}
