/** The number of the empty spelling, from which every other is reached. */
export const EMPTY = 0;

/** A slot holds a prefix, a scalar and the number of the two together, which is 0 while the slot is free. */
const SLOT = 4;

/**
 * Numbers characters by their canonical spelling, so that two get the same number just when they are the same.
 * It is a trie whose edges are kept in one hash table.
 */
export class Alphabet {
  /** Every number that has been given out is less than this. */
  size = 1;
  #isSealed = false;
  /** At most a quarter are taken. */
  #slots = new Int32Array(SLOT * 64);

  /** The number of the spelling that is `prefix` and then `scalar`. */
  extend(prefix: number, scalar: number): number {
    const slots = this.#slots;
    const slot = slotFor(slots, prefix, scalar);
    return slots[slot + 2] || this.#add(slot, prefix, scalar);
  }

  /** From now on, all new spellings get one and the same number, so that queries leave nothing behind. */
  seal(): void {
    this.#isSealed = true;
    this.size++;
  }

  #add(slot: number, prefix: number, scalar: number): number {
    if (this.#isSealed) return this.size - 1;
    this.#slots.set([prefix, scalar, this.size], slot);
    if (4 * SLOT * this.size >= this.#slots.length) this.#slots = doubled(this.#slots);
    return this.size++;
  }
}

/** Where this edge is, or else where it would go. */
function slotFor(slots: Int32Array, prefix: number, scalar: number): number {
  const hash = Math.imul(prefix, 0x85ebca6b) + Math.imul(scalar, 0x9e3779b1);
  let slot = (hash >>> (Math.clz32(slots.length) + 1)) & -SLOT;
  while ((slots[slot] !== prefix || slots[slot + 1] !== scalar) && slots[slot + 2] !== 0) {
    slot = (slot + SLOT) & (slots.length - 1);
  }
  return slot;
}

function doubled(slots: Int32Array) {
  const larger = new Int32Array(2 * slots.length);
  for (let slot = 0; slot < slots.length; slot += SLOT) {
    if (slots[slot + 2] === 0) continue;
    larger.set(slots.subarray(slot, slot + SLOT), slotFor(larger, slots[slot], slots[slot + 1]));
  }
  return larger;
}
