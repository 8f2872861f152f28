// An edit distance as most teams write it: two rows over the characters that `Intl.Segmenter` finds.
// The algorithm is right, but what counts as one character is left to the runtime.

const MAX_BYTES = 16_384;
const MAX_CHARACTERS = 512;
const MAX_CELLS = 65_536;

const segmenter = new Intl.Segmenter();
const encoder = new TextEncoder();

export class DistanceError extends Error {
  readonly code: string;

  constructor(code: 'inputLimit' | 'workLimit') {
    super(code);
    this.code = code;
  }
}

export function distance(a: string, b: string): number {
  if (byteLength(a) > MAX_BYTES || byteLength(b) > MAX_BYTES) throw new DistanceError('inputLimit');
  const left = characters(a);
  const right = characters(b);
  if (left.length > MAX_CHARACTERS || right.length > MAX_CHARACTERS) throw new DistanceError('inputLimit');
  if (left.length * right.length > MAX_CELLS) throw new DistanceError('workLimit');
  return table(left, right);
}

function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  return Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment.normalize());
}

function byteLength(text: string): number {
  return encoder.encode(text).length;
}

function table<T>(left: ArrayLike<T>, right: ArrayLike<T>): number {
  let previous = Array.from({ length: right.length + 1 }, (_, j) => j);
  for (let i = 1; i <= left.length; i++) {
    const current = [i];
    for (let j = 1; j <= right.length; j++) {
      const cost = left[i - 1] === right[j - 1] ? 0 : 1;
      current[j] = Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost);
    }
    previous = current;
  }
  return previous[right.length];
}
