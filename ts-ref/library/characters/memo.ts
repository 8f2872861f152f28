/**
 * Remembers which character a scalar makes of the one so far, so that reading needs no strings and no normalising.
 * All alphabets share this one hash table, since V8 reads an array that is a constant twice as fast.
 */

/** A slot holds an alphabet's id, a prefix, a scalar and the number of the two together, or zeros. */
const SLOT = 4;
const MEMO_BITS = 18;
const memo = new Int32Array(1 << MEMO_BITS);
/** With most slots free, most entries are in their home slot. */
const MOST_ENTRIES = memo.length / SLOT / 4;
let entryCount = 0;

/** The number of the character that is `prefix` (0 for none) and then `scalar`, or 0 if it is not remembered. */
export function recall(id: number, prefix: number, scalar: number): number {
  for (let slot = homeSlot(id, prefix, scalar); ; slot = nextSlot(slot)) {
    const number = memo[slot | 3];
    if (((memo[slot] ^ id) | (memo[slot | 1] ^ prefix) | (memo[slot | 2] ^ scalar)) === 0) return number;
    if (number === 0) return 0;
  }
}

export function remember(id: number, prefix: number, scalar: number, number: number): number {
  if (++entryCount % MOST_ENTRIES === 0) memo.fill(0);
  let slot = homeSlot(id, prefix, scalar);
  while (memo[slot | 3] !== 0) slot = nextSlot(slot);
  memo[slot] = id;
  memo[slot | 1] = prefix;
  memo[slot | 2] = scalar;
  memo[slot | 3] = number;
  return number;
}

const homeSlot = (id: number, prefix: number, scalar: number) =>
  ((Math.imul(prefix, 0x85ebca6b) + Math.imul(scalar ^ (id << 21), 0x9e3779b1)) >>> (32 - MEMO_BITS)) & -SLOT;

const nextSlot = (slot: number) => (slot + SLOT) & ((1 << MEMO_BITS) - SLOT);
