import { CannotCheck } from '../problem.ts';
import { number } from '../text/words.ts';

/** docs/compare.md states it. */
export const MOST_ROWS = 2_000_000;

export const refusal = (file: string, message: string, line?: number) =>
  new CannotCheck([{ message, location: { file, line } }]);

/** Gathers one file's rows, but for the empty ones, up to the limit. */
export class Collector {
  readonly file: string;
  readonly texts: string[] = [];
  readonly lines: number[] = [];

  constructor(file: string) {
    this.file = file;
  }

  add(text: string, line: number): void {
    if (text === '') return;
    this.texts.push(text);
    this.lines.push(line);
    this.expect(this.texts.length);
  }

  /** Lets a slow reader refuse a file before it starts. */
  expect(count: number): void {
    if (count <= MOST_ROWS) return;
    throw refusal(
      this.file,
      `It has over ${number(MOST_ROWS)} rows, which is the limit. Give a sample of them.`,
    );
  }
}
