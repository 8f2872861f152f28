import type { Position } from '../programs/inspector.ts';

/** A bundle's code, in which V8 counts by offset and a source map by line and column. */
export class BundleText {
  readonly code: string;
  readonly #lineStarts: number[];

  constructor(code: string) {
    this.code = code;
    this.#lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  offsetOf({ line, column }: Position): number {
    return this.#lineStarts[line] + column;
  }

  positionOf(offset: number): Position {
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    return { line, column: offset - this.#lineStarts[line] };
  }
}
