const BLOCK_WORDS = 16;
const BLOCKS = 2 ** 18;
const BITS_PER_LINE = 6;
const NEWLINE = 10;

/**
 * Counts distinct lines in a fixed 16 MB, with a blocked Bloom filter.
 * It may miss about one new line in a million at the default size of a run; it never counts one twice.
 */
export class DistinctLines {
  count = 0;
  readonly #words = new Int32Array(BLOCKS * BLOCK_WORDS);

  /** Takes the lines of `bytes` that count. All are hashed first, so that the cache misses can overlap. */
  add(bytes: Uint8Array, limit: number, counts: (line: number) => boolean): void {
    const hashes = hashLines(bytes, limit);
    const words = this.#words;
    let added = 0;
    for (let line = 0; line < limit; line++) {
      if (!counts(line)) continue;
      const block = (hashes[2 * line] >>> 14) * BLOCK_WORDS;
      let hash = hashes[2 * line + 1];
      let newBits = 0;
      for (let round = 0; round < BITS_PER_LINE; round++) {
        hash = (Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) + 1) | 0;
        const word = block + (hash >>> 28);
        const bit = 1 << (hash >>> 23);
        newBits |= bit & ~words[word];
        words[word] |= bit;
      }
      added += (newBits | -newBits) >>> 31;
    }
    this.count += added;
  }
}

/** Two hashes for each line. */
function hashLines(bytes: Uint8Array, limit: number): Int32Array {
  const hashes = new Int32Array(2 * limit);
  for (let line = 0, position = 0; line < limit; line++) {
    let first = 1;
    let second = 2;
    for (let byte = bytes[position++]; byte !== NEWLINE; byte = bytes[position++]) {
      first = Math.imul(first ^ byte, 0x85ebca6b);
      second = Math.imul(second + byte, 0xc2b2ae35);
    }
    hashes[2 * line] = first;
    hashes[2 * line + 1] = second ^ first;
  }
  return hashes;
}
