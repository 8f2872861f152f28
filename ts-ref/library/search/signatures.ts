/**
 * A signature is the set of a text's characters, squeezed into 32 bits.
 * Each bit that one text has and another lacks takes an edit, which rules out most candidates unread.
 */
export function signatureOf(characters: Int32Array, start: number, length: number): number {
  let signature = 0;
  for (let index = start; index < start + length; index++) signature |= 1 << (characters[index] & 31);
  return signature;
}

/** The bits of a signature that two or more of the characters set. Each one lacking takes another edit. */
export function repeatsOf(characters: Int32Array, start: number, length: number): number {
  let seen = 0;
  let repeats = 0;
  for (let index = start; index < start + length; index++) {
    const bit = 1 << (characters[index] & 31);
    repeats |= seen & bit;
    seen |= bit;
  }
  return repeats;
}

/** Signatures turned on their side in blocks of 32: a word for each bit, telling which of the block lack it. */
export function transpose(signatures: Int32Array): Int32Array {
  const lacking = new Int32Array(Math.ceil(signatures.length / 32) * 32).fill(-1);
  for (let index = 0; index < signatures.length; index++) {
    for (let bits = signatures[index]; bits !== 0; bits &= bits - 1) {
      lacking[(index & -32) + lowestBit(bits)] ^= 1 << (index & 31);
    }
  }
  return lacking;
}

/** Which of the 32 candidates from `first` on may lack no more than `most` bits of a signature. */
export function sieve(lacking: Int32Array, first: number, signature: number, most: number): number {
  if (most > 2) return -1;
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let bits = signature | 0; bits !== 0; bits &= bits - 1) {
    const lack = lacking[first + lowestBit(bits)];
    thrice |= twice & lack;
    twice |= once & lack;
    once |= lack;
  }
  return ~(most === 0 ? once : most === 1 ? twice : thrice);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
