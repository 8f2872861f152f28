import { repeatsOf, signatureOf, transpose } from './signatures.ts';

/** The candidates that have one number of characters, side by side in input order. */
export interface Shelf {
  length: number;
  positions: Int32Array;
  characters: Int32Array;
  signatures: Int32Array;
  repeats: Int32Array;
  /** The signatures, transposed. */
  lacking: Int32Array;
}

export class ShelfBuilder {
  readonly #length: number;
  readonly #positions: number[] = [];
  #characters: Int32Array;

  constructor(length: number) {
    this.#length = length;
    this.#characters = new Int32Array(length);
  }

  add(position: number, characters: Int32Array): void {
    const start = this.#positions.length * this.#length;
    if (start + this.#length > this.#characters.length) {
      const larger = new Int32Array(2 * start);
      larger.set(this.#characters);
      this.#characters = larger;
    }
    for (let index = 0; index < this.#length; index++) this.#characters[start + index] = characters[index];
    this.#positions.push(position);
  }

  build(): Shelf {
    const length = this.#length;
    const positions = new Int32Array(this.#positions);
    const characters = this.#characters.slice(0, positions.length * length);
    const signatures = positions.map((_, index) => signatureOf(characters, index * length, length));
    const repeats = positions.map((_, index) => repeatsOf(characters, index * length, length));
    return { length, positions, characters, signatures, repeats, lacking: transpose(signatures) };
  }
}
