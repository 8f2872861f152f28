import { eachFeature, FEATURE_COUNT, signatureOf } from './signatures.ts';

/** What is known of each 32 candidates of a shelf, so that a search can rule them out together. */
export interface Blocks {
  /** The bits that some of a block's signatures have. */
  some: Int32Array;
  /** The bits that all of them have. */
  all: Int32Array;
  /** For each block, a word for each feature, telling which of the block lack it. */
  lacking: Int32Array;
}

export function blocksOf(characters: Int32Array, count: number, length: number): Blocks {
  const some = new Int32Array(Math.ceil(count / 32));
  const all = new Int32Array(some.length).fill(-1);
  const lacking = new Int32Array(some.length * FEATURE_COUNT).fill(-1);
  for (let index = 0; index < count; index++) {
    const block = index >> 5;
    const signature = signatureOf(characters, index * length, length);
    some[block] |= signature;
    all[block] &= signature;
    eachFeature(characters, index * length, length, (feature) => {
      lacking[block * FEATURE_COUNT + feature] ^= 1 << (index & 31);
    });
  }
  return { some, all, lacking };
}

/** Which candidates of a block may lack no more than `most` of the features. It counts for all 32 at once. */
export function sieve(lacking: Int32Array, block: number, features: number[], most: number): number {
  if (most > 7) return -1;
  // Each count starts at 7 - `most`, so that one too many overflows its three bits.
  let ones = (most & 1) - 1;
  let twos = ((most >> 1) & 1) - 1;
  let fours = (most >> 2) - 1;
  let overflowed = 0;
  const first = block * FEATURE_COUNT;
  for (let index = 0; index < features.length; index++) {
    const lack = lacking[first + features[index]];
    const toTwos = ones & lack;
    const toFours = twos & toTwos;
    overflowed |= fours & toFours;
    fours ^= toFours;
    twos ^= toTwos;
    ones ^= lack;
  }
  return ~overflowed;
}
