import type { Unicode } from './unicode.ts';

const HANGUL = { first: 0xac00, last: 0xd7a3, leads: 0x1100, vowels: 0x1161, tails: 0x11a7 };
const VOWEL_COUNT = 21;
const TAIL_COUNT = 28;

/** Normalization Form D. */
export function decompose(scalars: readonly number[], unicode: Unicode): number[] {
  const { combiningClass } = unicode;
  const parts: number[] = [];
  for (const scalar of scalars) for (const part of partsOf(scalar, unicode)) parts.push(part);
  for (let start = 0, end = 0; start < parts.length; start = ++end) {
    while (end < parts.length && combiningClass(parts[end]) > 0) end++;
    if (end - start < 2) continue;
    const marks = parts.slice(start, end).sort((x, y) => combiningClass(x) - combiningClass(y));
    for (const [offset, mark] of marks.entries()) parts[start + offset] = mark;
  }
  return parts;
}

/** Normalization Form C, of scalars that are in Form D. */
export function compose(decomposed: readonly number[], unicode: Unicode): number[] {
  const result: number[] = [];
  let starter = -1;
  for (const scalar of decomposed) {
    const last = result.length - 1;
    const reachesStarter =
      starter >= 0 &&
      (starter === last || unicode.combiningClass(result[last]) < unicode.combiningClass(scalar));
    const composite = reachesStarter ? compositeOf(result[starter], scalar, unicode) : undefined;
    if (composite !== undefined) {
      result[starter] = composite;
    } else {
      if (unicode.combiningClass(scalar) === 0) starter = result.length;
      result.push(scalar);
    }
  }
  return result;
}

function partsOf(scalar: number, unicode: Unicode): number[] {
  if (isSyllable(scalar)) {
    const index = scalar - HANGUL.first;
    const lead = HANGUL.leads + Math.floor(index / TAIL_COUNT / VOWEL_COUNT);
    const vowel = HANGUL.vowels + (Math.floor(index / TAIL_COUNT) % VOWEL_COUNT);
    return index % TAIL_COUNT === 0 ? [lead, vowel] : [lead, vowel, HANGUL.tails + (index % TAIL_COUNT)];
  }
  return unicode.decompositions.get(scalar)?.flatMap((part) => partsOf(part, unicode)) ?? [scalar];
}

function compositeOf(first: number, second: number, unicode: Unicode): number | undefined {
  const [lead, vowel, tail] = [first - HANGUL.leads, second - HANGUL.vowels, second - HANGUL.tails];
  const syllable = HANGUL.first + (lead * VOWEL_COUNT + vowel) * TAIL_COUNT;
  if (vowel >= 0 && vowel < VOWEL_COUNT && isSyllable(syllable)) return syllable;
  const lacksTail = isSyllable(first) && (first - HANGUL.first) % TAIL_COUNT === 0;
  if (lacksTail && tail > 0 && tail < TAIL_COUNT) return first + tail;
  return unicode.compositions.get(`${first},${second}`);
}

function isSyllable(scalar: number): boolean {
  return scalar >= HANGUL.first && scalar <= HANGUL.last;
}
