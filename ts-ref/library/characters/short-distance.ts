import * as plainWordModule from '../kernels/plain-word.ts';
import { sharedWorkspace } from '../kernels/workspace.ts';
import { isLowSurrogate, scalarAt } from '../unicode/scalars.ts';
import * as traitsModule from '../unicode/traits.ts';
import { alphabetFor, MOST_UNITS_OF_PAIR } from './alphabet.ts';
import { readCharacters } from './read.ts';

// V8 folds a module's own constants into its code, but looks an import up at each use.
const { NOT_PLAIN, plainWordDistance } = plainWordModule;
const { isPlain } = traitsModule;

const { characters, editDistance } = sharedWorkspace;
const SPACE = 0x20;

/** The most UTF-16 units in each text that `shortDistance` takes. */
export const SHORT = MOST_UNITS_OF_PAIR / 2;

/**
 * The distance, or any number over `max` if the distance is, of texts that are short and within the limits.
 *
 * What they share at either end need not be split. A cut between two plain scalars is a boundary whatever
 * stands around it, and if each unit that differs is plain too, the units are the characters.
 */
export function shortDistance(a: string, b: string, max: number, swaps: boolean): number {
  let start = 0;
  let aEnd = a.length;
  let bEnd = b.length;
  let before = SPACE;
  let after = SPACE;
  for (; start < aEnd && start < bEnd; start++) {
    const unit = a.charCodeAt(start);
    if (unit !== b.charCodeAt(start)) break;
    before = unit;
  }
  for (; start < aEnd && start < bEnd; aEnd--, bEnd--) {
    const unit = a.charCodeAt(aEnd - 1);
    if (unit !== b.charCodeAt(bEnd - 1)) break;
    after = unit;
  }
  const found =
    isPlain(before) && isPlain(after)
      ? plainDistance(a, b, start, aEnd - start, bEnd - start, max, swaps)
      : NOT_PLAIN;
  return found === NOT_PLAIN ? splitDistance(a, b, start, a.length - aEnd, max, swaps) : found;
}

/** Of `m` units of `a` and `n` of `b`, if all are plain. */
function plainDistance(
  a: string,
  b: string,
  start: number,
  m: number,
  n: number,
  max: number,
  swaps: boolean,
): number {
  if (m <= 32 && n <= 32 && Math.abs(m - n) <= max) {
    // A row costs less than a column.
    return m > n ? plainWordDistance(a, b, start, m, n, swaps) : plainWordDistance(b, a, start, n, m, swaps);
  }
  return copyPlain(a, start, m, 0) && copyPlain(b, start, n, m) ? editDistance(m, n, max, swaps) : NOT_PLAIN;
}

/** Gives up as much of the shared head and tail as it takes to cut between plain scalars, and splits the rest. */
function splitDistance(
  a: string,
  b: string,
  sharedHead: number,
  sharedTail: number,
  max: number,
  swaps: boolean,
): number {
  let head = sharedHead;
  let tail = sharedTail;
  while (head > 0 && !(isCut(a, head) && isCut(b, head))) head--;
  while (tail > 0 && !(isCut(a, a.length - tail) && isCut(b, b.length - tail))) tail--;
  const alphabet = alphabetFor(a.length + b.length);
  const m = readCharacters(a, head, a.length - tail, alphabet, characters, 0, SHORT);
  const n = readCharacters(b, head, b.length - tail, alphabet, characters, m, SHORT);
  return editDistance(m, n, max, swaps);
}

/** Whether `index` lies between two scalars, and both are plain. */
function isCut(text: string, index: number): boolean {
  if (index < text.length && (isLowSurrogate(text.charCodeAt(index)) || !isPlain(scalarAt(text, index))))
    return false;
  if (index === 0) return true;
  const unit = text.charCodeAt(index - 1);
  return isPlain(index > 1 && isLowSurrogate(unit) ? scalarAt(text, index - 2) : unit);
}

function copyPlain(text: string, start: number, count: number, offset: number): boolean {
  for (let index = start | 0, into = offset | 0, end = (start + count) | 0; index < end; index++) {
    const unit = text.charCodeAt(index);
    if (!isPlain(unit)) return false;
    characters[into++] = unit;
  }
  return true;
}
