import { checkText, countOption } from './arguments.ts';
import { alphabetFor } from './characters/alphabet.ts';
import { readCharacters } from './characters/read.ts';
import { SHORT, shortDistance } from './characters/short-distance.ts';
import { DistanceError } from './distance-error.ts';
import { LIMITS } from './generated/contract.ts';
import { workspaceFor } from './kernels/workspace.ts';
import { exceedsBytes, inputLimitError, type Limits, resolveLimits, safeLength } from './limits.ts';
import { countsSwaps, type Metric } from './metric.ts';

/** Each is the contract's by default. */
export interface DistanceOptions extends Partial<Limits> {
  metric?: Metric;
}

/**
 * The fewest insertions, deletions and substitutions of characters that turn `a` into `b`.
 * Under the metric `osa`, swapping two neighbours is one edit too.
 * The contract says what a character is: as shipped, an extended grapheme cluster, in any equivalent spelling.
 *
 * @example distance('kitten', 'sitting') // 3
 * @example distance('teh', 'the', { metric: 'osa' }) // 1
 * @throws {DistanceError} if a text or the pair is over a limit.
 */
export function distance(a: string, b: string, options?: DistanceOptions): number {
  return measure(a, b, Infinity, options);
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
  options?: DistanceOptions,
): number | undefined {
  const found = measure(a, b, countOption('max', max), options);
  return found <= max ? found : undefined;
}

const shortLength = (limits: Limits) => Math.min(safeLength(limits), SHORT);
const DEFAULT_SWAPS = countsSwaps();
const DEFAULT_SHORT_LENGTH = shortLength(LIMITS);

/** The distance, or any number over `max` if the distance is. */
function measure(a: string, b: string, max: number, options: DistanceOptions | undefined): number {
  checkText('a', a);
  checkText('b', b);
  const limits = options === undefined ? LIMITS : resolveLimits(options);
  const swaps = options === undefined ? DEFAULT_SWAPS : countsSwaps(options.metric);
  const short = limits === LIMITS ? DEFAULT_SHORT_LENGTH : shortLength(limits);
  // An integer, unlike Infinity, keeps the kernels in integer arithmetic.
  const cutOff = max < a.length + b.length ? max | 0 : a.length + b.length;
  return a.length <= short && b.length <= short
    ? shortDistance(a, b, cutOff, swaps)
    : checkedDistance(a, b, cutOff, swaps, limits);
}

function checkedDistance(a: string, b: string, max: number, swaps: boolean, limits: Limits): number {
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
  return workspace.editDistance(m, n, max, swaps);
}
