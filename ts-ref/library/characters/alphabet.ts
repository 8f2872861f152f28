/** The prefix of a character's first scalar. */
export const NO_PREFIX = -1;

const FIRST_NUMBERED = 0x10000;
const FIELDS = 3;

/**
 * Numbers characters by their canonical spelling, so that two get the same number just when they are the same.
 * A lone scalar below U+10000 is its own number. Any other is a node of a trie, kept in a hash table.
 */
export class Alphabet {
  #count = 0;
  /** For each node: the number of its prefix, its last scalar, and its slot. */
  #nodes = new Int32Array(FIELDS * 16);
  /** A node's index plus 1, or 0 when free. At most a quarter are taken. */
  #slots = new Int32Array(4 * 16);

  /** Every number so far is less than this. */
  get size(): number {
    return FIRST_NUMBERED + this.#count;
  }

  /** The number of the spelling that is `prefix` and then `scalar`. */
  extend(prefix: number, scalar: number): number {
    if (prefix === NO_PREFIX && scalar < FIRST_NUMBERED) return scalar;
    const nodes = this.#nodes;
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(prefix, 0x85ebca6b) ^ scalar, 0x9e3779b1);
    let slot = hash >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const node = slots[slot] - 1;
      if (nodes[FIELDS * node] === prefix && nodes[FIELDS * node + 1] === scalar)
        return FIRST_NUMBERED + node;
    }
    const node = this.#count++;
    nodes[FIELDS * node] = prefix;
    nodes[FIELDS * node + 1] = scalar;
    nodes[FIELDS * node + 2] = slot;
    slots[slot] = node + 1;
    if (FIELDS * this.#count === nodes.length) this.#grow();
    return FIRST_NUMBERED + node;
  }

  /** Goes back to an earlier size, or to the start. */
  forget(size = FIRST_NUMBERED): void {
    while (this.size > size) this.#slots[this.#nodes[FIELDS * --this.#count + 2]] = 0;
  }

  #grow(): void {
    const nodes = this.#nodes;
    this.#count = 0;
    this.#nodes = new Int32Array(2 * nodes.length);
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let index = 0; index < nodes.length; index += FIELDS) this.extend(nodes[index], nodes[index + 1]);
  }
}
