/** The candidates that have one number of characters, side by side in input order. */
export class Shelf {
  readonly length: number;
  count = 0;
  positions: Int32Array = new Int32Array(1);
  signatures: Int32Array = new Int32Array(1);
  characters: Int32Array;

  constructor(length: number) {
    this.length = length;
    this.characters = new Int32Array(length);
  }

  add(position: number, characters: Int32Array): void {
    if (this.count === this.positions.length) this.resize(2 * this.count);
    const start = this.count * this.length;
    for (let index = 0; index < this.length; index++) this.characters[start + index] = characters[index];
    this.positions[this.count] = position;
    this.signatures[this.count++] = signatureOf(characters, this.length);
  }

  resize(capacity: number): void {
    if (capacity === this.positions.length) return;
    this.positions = resized(this.positions, capacity);
    this.signatures = resized(this.signatures, capacity);
    this.characters = resized(this.characters, capacity * this.length);
  }
}

/** The set of characters, squeezed into 32 bits. Each bit that one text has and another lacks takes an edit. */
export function signatureOf(characters: Int32Array, length: number): number {
  let signature = 0;
  for (let index = 0; index < length; index++) signature |= 1 << (characters[index] & 31);
  return signature;
}

function resized(array: Int32Array, length: number): Int32Array {
  const copy = new Int32Array(length);
  copy.set(array.subarray(0, length));
  return copy;
}
