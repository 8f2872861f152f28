import { type Blocks, blocksOf } from './blocks.ts';
import { similarTogether } from './order.ts';
import { signatureOf } from './signatures.ts';

/** The candidates that have one number of characters, side by side, with similar ones together. */
export interface Shelf {
  length: number;
  positions: Int32Array;
  characters: Int32Array;
  blocks: Blocks;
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
    const added = this.#characters;
    const signatures = new Int32Array(this.#positions).map((_, index) =>
      signatureOf(added, index * length, length),
    );
    const order = similarTogether(signatures);
    const characters = new Int32Array(order.length * length);
    for (let index = 0; index < order.length; index++) {
      for (let at = 0; at < length; at++) characters[index * length + at] = added[order[index] * length + at];
    }
    return {
      length,
      positions: order.map((index) => this.#positions[index]),
      characters,
      blocks: blocksOf(characters, order.length, length),
    };
  }
}
