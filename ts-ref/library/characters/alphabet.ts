/** A slot holds a prefix, a scalar and the number of the two together, which is 0 while the slot is free. */
const SLOT = 4;

/**
 * Numbers characters by their canonical spelling, so that two get the same number just when they are the same.
 * It is a trie, whose root is 0 and whose edges are kept in one hash table.
 */
export class Alphabet {
  /** Every number that has been given out is less than this. */
  size = 1;
  #isSealed = false;
  /** At most an eighth are taken, so most edges are in their home slot. */
  #slots = new Int32Array(SLOT * 64);

  /** The number of the spelling that is `prefix` and then `scalar`. */
  extend(prefix: number, scalar: number): number {
    const slots = this.#slots;
    const slot = homeSlot(slots, prefix, scalar);
    const found = slots[slot | 2];
    if (slots[slot] === prefix && slots[slot | 1] === scalar && found !== 0) return found;
    return this.#findOrAdd(prefix, scalar) | 0;
  }

  /** From now on, all new spellings get one and the same number, so that queries leave nothing behind. */
  seal(): void {
    this.#isSealed = true;
    this.size++;
  }

  #findOrAdd(prefix: number, scalar: number): number {
    const slot = slotFor(this.#slots, prefix, scalar);
    if (this.#slots[slot + 2] !== 0) return this.#slots[slot + 2];
    if (this.#isSealed) return this.size - 1;
    put(this.#slots, slot, prefix, scalar, this.size);
    if (8 * SLOT * this.size >= this.#slots.length) this.#slots = doubled(this.#slots);
    return this.size++;
  }
}

const MOST_KEPT = 4096;
let shared = new Alphabet();

/**
 * An alphabet for a pair of this many UTF-16 units. Short pairs share one, which soon knows the characters in use.
 * A unit adds at most 8 numbers, so the shared one always fits the shared workspace.
 */
export function alphabetFor(units: number): Alphabet {
  if (units > MOST_KEPT) return new Alphabet();
  if (shared.size > MOST_KEPT) shared = new Alphabet();
  return shared;
}

function homeSlot(slots: Int32Array, prefix: number, scalar: number): number {
  const hash = Math.imul(prefix, 0x85ebca6b) + Math.imul(scalar, 0x9e3779b1);
  return (hash >>> (Math.clz32(slots.length) + 1)) & -SLOT;
}

/** Where this edge is, or else where it would go. */
function slotFor(slots: Int32Array, prefix: number, scalar: number): number {
  let slot = homeSlot(slots, prefix, scalar);
  while ((slots[slot] !== prefix || slots[slot + 1] !== scalar) && slots[slot + 2] !== 0) {
    slot = (slot + SLOT) & (slots.length - 1);
  }
  return slot;
}

function put(slots: Int32Array, slot: number, prefix: number, scalar: number, number: number): void {
  slots[slot] = prefix;
  slots[slot + 1] = scalar;
  slots[slot + 2] = number;
}

function doubled(slots: Int32Array) {
  const larger = new Int32Array(2 * slots.length);
  for (let slot = 0; slot < slots.length; slot += SLOT) {
    if (slots[slot + 2] === 0) continue;
    const prefix = slots[slot];
    const scalar = slots[slot + 1];
    put(larger, slotFor(larger, prefix, scalar), prefix, scalar, slots[slot + 2]);
  }
  return larger;
}
