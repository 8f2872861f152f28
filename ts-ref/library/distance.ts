import { checkText, countOption } from './arguments.ts';
import { Alphabet } from './characters/alphabet.ts';
import { plainDistance } from './characters/plain.ts';
import { readCharacters } from './characters/read.ts';
import { DistanceError } from './distance-error.ts';
import { workspaceFor } from './kernels/workspace.ts';
import { exceedsBytes, inputLimitError, type Limits, resolveLimits, surelyFits } from './limits.ts';

/**
 * The fewest insertions, deletions and substitutions of characters that turn `a` into `b`.
 * A character is an extended grapheme cluster, and canonically equivalent ones are the same.
 *
 * @example distance('kitten', 'sitting') // 3
 * @throws {DistanceError} if a text or the pair is over a limit.
 */
export function distance(a: string, b: string, limits?: Partial<Limits>): number {
  return measure(a, b, UNBOUNDED, resolveLimits(limits));
}

/**
 * The distance if it is at most `max`, or else `undefined`. The smaller `max`, the less work.
 *
 * @example distanceWithin('kitten', 'sitting', 2) // undefined
 * @throws {DistanceError} just when `distance` does.
 */
export function distanceWithin(
  a: string,
  b: string,
  max: number,
  limits?: Partial<Limits>,
): number | undefined {
  const found = measure(a, b, Math.min(countOption('max', max), UNBOUNDED), resolveLimits(limits));
  return found <= max ? found : undefined;
}

/** Longer than any string. Unlike Infinity, it keeps the kernels in integer arithmetic. */
const UNBOUNDED = 0x7fffffff;
const MOST_KEPT = 8192;
let sharedAlphabet = new Alphabet();

/** The distance, or any number over `max` if the distance is. */
function measure(a: string, b: string, max: number, limits: Limits): number {
  checkText('a', a);
  checkText('b', b);
  if (surelyFits(Math.max(a.length, b.length), limits) && a.length * b.length <= limits.cells) {
    const found = plainDistance(a, b, max);
    if (found >= 0) return found;
  }
  return measureCharacters(a, b, max, limits);
}

function measureCharacters(a: string, b: string, max: number, limits: Limits): number {
  if (exceedsBytes(a, limits.bytes)) throw inputLimitError('`a`', 'bytes', limits);
  if (exceedsBytes(b, limits.bytes)) throw inputLimitError('`b`', 'bytes', limits);

  if (sharedAlphabet.size > MOST_KEPT) sharedAlphabet = new Alphabet();
  const alphabet = a.length + b.length <= MOST_KEPT ? sharedAlphabet : new Alphabet();
  const most = Math.min(limits.characters, Math.max(a.length, b.length));
  const { characters, levenshtein } = workspaceFor(Math.min(a.length, most) + Math.min(b.length, most), alphabet.size + 4 * (a.length + b.length));
  const m = readCharacters(a, alphabet, characters, 0, most);
  if (m > most) throw inputLimitError('`a`', 'characters', limits);
  const n = readCharacters(b, alphabet, characters, m, most);
  if (n > most) throw inputLimitError('`b`', 'characters', limits);

  if (m * n > limits.cells) {
    throw new DistanceError(
      'workLimit',
      `${m} by ${n} characters is over the limit of ${limits.cells} cells`,
    );
  }
  return levenshtein(m, n, max);
}
