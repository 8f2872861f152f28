import { checkText, countOption } from './arguments.ts';
import { alphabetFor } from './characters/alphabet.ts';
import { readCharacters } from './characters/read.ts';
import { SHORT, shortDistance } from './characters/short-distance.ts';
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
  return measure(a, b, Infinity, resolveLimits(limits));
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
  const found = measure(a, b, countOption('max', max), resolveLimits(limits));
  return found <= max ? found : undefined;
}

/** The distance, or any number over `max` if the distance is. */
function measure(a: string, b: string, max: number, limits: Limits): number {
  checkText('a', a);
  checkText('b', b);
  const units = a.length + b.length;
  const cutOff = max < units ? max | 0 : units;
  const cannotBeRefused =
    surelyFits(a.length, limits) && surelyFits(b.length, limits) && a.length * b.length <= limits.cells;
  return cannotBeRefused && units <= SHORT
    ? shortDistance(a, b, cutOff)
    : checkedDistance(a, b, cutOff, limits);
}

function checkedDistance(a: string, b: string, max: number, limits: Limits): number {
  if (exceedsBytes(a, limits.bytes)) throw inputLimitError('`a`', 'bytes', limits);
  if (exceedsBytes(b, limits.bytes)) throw inputLimitError('`b`', 'bytes', limits);

  const alphabet = alphabetFor(a.length + b.length);
  const most = Math.min(limits.characters, Math.max(a.length, b.length));
  const characters = new Int32Array(Math.min(a.length, most) + Math.min(b.length, most));
  const m = readCharacters(a, 0, a.length, alphabet, characters, 0, most);
  if (m > most) throw inputLimitError('`a`', 'characters', limits);
  const n = readCharacters(b, 0, b.length, alphabet, characters, m, most);
  if (n > most) throw inputLimitError('`b`', 'characters', limits);
  if (m * n > limits.cells) {
    throw new DistanceError(
      'workLimit',
      `${m} by ${n} characters is over the limit of ${limits.cells} cells`,
    );
  }

  const workspace = workspaceFor(characters.length, alphabet.size);
  workspace.characters.set(characters);
  return workspace.levenshtein(m, n, max);
}
