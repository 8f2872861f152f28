import type { Collector } from './collector.ts';

const LINE_END = /\r\n?|\n/g;

/** Each line is a row. */
export function readLines(text: string, rows: Collector): void {
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) rows.add(content, ++line);
}

export function countLineEnds(text: string): number {
  return text.match(LINE_END)?.length ?? 0;
}

/** The text from the start of a line, counted from 1. */
export function fromLine(text: string, line: number): string {
  return text.replace(new RegExp(`^(?:[^\\r\\n]*(?:${LINE_END.source})){${line - 1}}`), '');
}
