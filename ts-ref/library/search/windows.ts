import { signatureOf } from './signatures.ts';

/** Wider windows cost more to make than they save. */
const WIDEST = 8;

/**
 * For each place in a candidate of this length, the signature of the part of the query that it can line up with,
 * given `spare` edits beyond those that make up the difference in length.
 */
export function windowsOf(query: Int32Array, length: number, spare: number): number[] {
  // To stray by one place takes an insertion and a deletion, but the last place takes only a swap.
  const slack = (spare + 1) >> 1;
  const before = slack + Math.max(0, length - query.length);
  const after = slack + Math.max(0, query.length - length);
  const windows: number[] = [];
  for (let place = 0; place < length; place++) {
    const start = Math.max(0, place - before);
    const end = Math.min(query.length, place + after + 1);
    windows.push(before + after >= WIDEST ? -1 : signatureOf(query, start, end - start));
  }
  return windows;
}

/** Whether at most `most` characters of a candidate are outside their windows. Each is inserted or substituted. */
export function fitsWindows(windows: number[], characters: Int32Array, start: number, most: number): boolean {
  let spare = most;
  for (let place = 0; place < windows.length; place++) {
    // A shift takes its count modulo 32, as a signature does.
    spare -= (~windows[place] >>> characters[start + place]) & 1;
  }
  return spare >= 0;
}
