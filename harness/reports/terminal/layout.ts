import { stripVTControlCharacters } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';
import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;
export const PLAIN = picocolors.createColors(false);
export const PAGE_WIDTH = 110;

/** Pads cells into columns. */
export function columns(rows: string[][], gap = '  '): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, width(cell));
  }
  const pad = (cell: string, index: number) => cell + ' '.repeat(widths[index] - width(cell));
  return rows.map((row) => row.map(pad).join(gap).trimEnd());
}

/** Fills lines with pieces, never breaking one. */
export function fill(pieces: string[]): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && width(longer) <= PAGE_WIDTH - 4) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** Puts a blank line between the groups that have any lines. */
export function paragraphs(...groups: string[][]): string[] {
  return groups.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

// Terminals disagree, so this is an estimate. It avoids `Intl.Segmenter`, which crashes a Node with small ICU.
export function width(text: string): number {
  const spacing = stripVTControlCharacters(text).replace(/\u200D.|[\p{Mn}\p{Me}\p{EMod}]/gu, '');
  return [...spacing].reduce((sum, scalar) => sum + eastAsianWidth(Number(scalar.codePointAt(0))), 0);
}
