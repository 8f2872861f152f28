import { lowestBit } from '../kernels/bits.ts';

/** The indices of the signatures, in an order that puts similar ones into the same block. */
export function similarTogether(signatures: Int32Array): Int32Array {
  const order = signatures.map((_, index) => index);
  const stretches = [order];
  for (let stretch = stretches.pop(); stretch; stretch = stretches.pop()) {
    if (stretch.length <= 32) continue;
    const cut = partition(stretch, signatures, evenestBit(stretch, signatures));
    if (cut > 0 && cut < stretch.length) stretches.push(stretch.subarray(0, cut), stretch.subarray(cut));
  }
  return order;
}

const SAMPLE = 32;

/** The bit that comes nearest to halving a sample of these candidates. */
function evenestBit(indices: Int32Array, signatures: Int32Array): number {
  const surplus = new Array<number>(32).fill(-SAMPLE / 2);
  for (let drawn = 0; drawn < SAMPLE; drawn++) {
    const signature = signatures[indices[Math.floor((drawn * indices.length) / SAMPLE)]];
    for (let bits = signature; bits !== 0; bits &= bits - 1) surplus[lowestBit(bits)]++;
  }
  return surplus.reduce((best, over, bit) => (Math.abs(over) < Math.abs(surplus[best]) ? bit : best), 0);
}

/** Moves those that have the bit to the front, and counts them. */
function partition(indices: Int32Array, signatures: Int32Array, bit: number): number {
  let count = 0;
  for (let place = 0; place < indices.length; place++) {
    const index = indices[place];
    indices[place] = indices[count];
    indices[count] = index;
    count += (signatures[index] >>> bit) & 1;
  }
  return count;
}
