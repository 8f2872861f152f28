/** The length of the longest request that counts as small. */
const SMALL_REQUEST = 80;

export const isSmall = (request: string) => request.length <= SMALL_REQUEST;

/** Lines of the protocol, held as one buffer: thousands of waiting strings would keep the collector busy. */
export class Requests {
  readonly bytes: Buffer;
  readonly count: number;
  /** How many small cases they might cost as much as. It equals `count` when all are small. */
  readonly work: number;
  #lines?: string[];

  constructor(lines: readonly string[]) {
    this.bytes = Buffer.from(`${lines.join('\n')}\n`);
    this.count = lines.length;
    // A correct implementation may be cubic: Swift's string indices make that easy.
    this.work = lines.reduce((sum, line) => sum + (isSmall(line) ? 1 : (line.length / 16) ** 3), 0);
  }

  get lines(): string[] {
    this.#lines ??= this.bytes.toString().split('\n', this.count);
    return this.#lines;
  }
}
