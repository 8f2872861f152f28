/** A signature is the set of a text's characters, squeezed into 32 bits. */
export function signatureOf(characters: Int32Array, start: number, length: number): number {
  let signature = 0;
  for (let index = start; index < start + length; index++) signature |= 1 << (characters[index] & 31);
  return signature;
}

/** A feature is a bit of the signature, or 32 more for a bit that two or more of the characters set. */
export const FEATURE_COUNT = 64;

/**
 * Each feature that one text has and another lacks takes an edit, which rules out most candidates unread.
 * Order plays no part, so this holds with swaps too.
 */
export function eachFeature(
  characters: Int32Array,
  start: number,
  length: number,
  take: (feature: number) => void,
): void {
  let seen = 0;
  let repeated = 0;
  for (let index = start; index < start + length; index++) {
    const place = characters[index] & 31;
    const bit = 1 << place;
    if ((repeated & bit) === 0) take(seen & bit ? 32 + place : place);
    repeated |= seen & bit;
    seen |= bit;
  }
}
