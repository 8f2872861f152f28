import { checkObject, countOption } from './arguments.ts';
import { DistanceError } from './distance-error.ts';
import { LIMITS, UNIT } from './generated/contract.ts';
import { clusterEnd } from './unicode/clusters.ts';
import { scalarAt, unitsIn } from './unicode/scalars.ts';

/** Each is the contract's by default, and may be `Infinity`. */
export interface Limits {
  /** The most bytes of UTF-8 in each text. */
  bytes: number;
  /** The most characters in each text. */
  characters: number;
  /** The largest product of the two character counts. */
  cells: number;
}

export type InputLimit = 'bytes' | 'characters';

const MOST_BYTES_PER_UNIT = 3;

export function resolveLimits(limits: Partial<Limits> | undefined): Limits {
  if (limits === undefined) return LIMITS;
  checkObject('limits', limits);
  if (limits.bytes === undefined && limits.characters === undefined && limits.cells === undefined)
    return LIMITS;
  return {
    bytes: countOption('limits.bytes', limits.bytes, LIMITS.bytes),
    characters: countOption('limits.characters', limits.characters, LIMITS.characters),
    cells: countOption('limits.cells', limits.cells, LIMITS.cells),
  };
}

/** No pair of texts of up to this many UTF-16 units each can be refused. */
export function safeLength({ bytes, characters, cells }: Limits): number {
  return Math.floor(Math.min(bytes / MOST_BYTES_PER_UNIT, characters, Math.sqrt(cells)));
}

/** Reads the text only when its length leaves the answer open. */
export function exceedsBytes(text: string, most: number): boolean {
  if (text.length > most) return true;
  if (text.length * MOST_BYTES_PER_UNIT <= most) return false;
  let bytes = 0;
  for (let index = 0; index < text.length && bytes <= most; ) {
    const scalar = scalarAt(text, index);
    bytes += scalar < 0x80 ? 1 : scalar < 0x800 ? 2 : scalar < 0x10000 ? 3 : 4;
    index += unitsIn(scalar);
  }
  return bytes > most;
}

export function exceedsCharacters(text: string, most: number): boolean {
  if (text.length <= most || UNIT === 'utf16') return text.length > most;
  let end = 0;
  for (let count = 0; count < most && end < text.length; count++) {
    end = UNIT === 'grapheme' ? clusterEnd(text, end) : end + unitsIn(scalarAt(text, end));
  }
  return end < text.length;
}

export function inputLimitError(subject: string, limit: InputLimit, limits: Limits): DistanceError {
  return new DistanceError('inputLimit', `${subject} is over the limit of ${limits[limit]} ${limit}`);
}
