import { editDistanceKernel } from './edit-distance.ts';

/** Room for a pair of texts as numbers, one after the other, and a kernel bound to it. */
export interface Workspace {
  characters: Int32Array;
  /** The distance from the first `m` characters to the next `n`, or any number over `max` if the distance is. */
  editDistance(m: number, n: number, max: number, swaps: boolean): number;
}

const SHARED_LENGTH = 0x8000;
const SHARED_ALPHABET = 0x10000;

/** Its alphabet has room for every UTF-16 unit. */
export const sharedWorkspace = createWorkspace(SHARED_LENGTH, SHARED_ALPHABET);

/** Small jobs share one. A large job gets its own, which goes when the job ends. */
export function workspaceFor(length: number, alphabetSize: number): Workspace {
  const isSmall = length <= SHARED_LENGTH && alphabetSize <= SHARED_ALPHABET;
  return isSmall ? sharedWorkspace : createWorkspace(length, alphabetSize);
}

/** Kernels close over their arrays: V8 checks an array that is passed in at every access, which halves the speed. */
function createWorkspace(length: number, alphabetSize: number): Workspace {
  const characters = new Int32Array(length);
  return { characters, editDistance: editDistanceKernel(characters, new Int32Array(alphabetSize)) };
}
