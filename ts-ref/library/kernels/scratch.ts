/** Working memory. Small jobs share it; a large job gets its own, which goes when the job ends. */
const SMALL = 4096;

const characters = new Int32Array(SMALL);
const carries = new Int32Array(SMALL);
const masks = new Int32Array(0x10000 + SMALL);

export function isSmall(length: number): boolean {
  return length <= SMALL;
}

export function characterBuffer(length: number): Int32Array {
  return length <= SMALL ? characters : new Int32Array(length);
}

export function carryBuffer(length: number): Int32Array {
  return length <= SMALL ? carries : new Int32Array(length);
}

/** A mask for each character of an alphabet. All are 0, and must be left so. */
export function maskTable(alphabetSize: number): Int32Array {
  return alphabetSize <= masks.length ? masks : new Int32Array(alphabetSize);
}
