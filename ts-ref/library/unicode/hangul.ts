/** Hangul syllables come apart and go together by arithmetic. */
const FIRST = 0xac00;
const LAST = 0xd7a3;
const LEADS = 0x1100;
const VOWELS = 0x1161;
const TAILS = 0x11a7;
const VOWEL_COUNT = 21;
const TAIL_COUNT = 28;

export function isSyllable(scalar: number): boolean {
  return scalar >= FIRST && scalar <= LAST;
}

export function isVowelOrTail(scalar: number): boolean {
  return isVowel(scalar) || isTail(scalar);
}

export function splitSyllable(syllable: number): number[] {
  const tail = (syllable - FIRST) % TAIL_COUNT;
  const open = (syllable - FIRST - tail) / TAIL_COUNT;
  const lead = LEADS + Math.floor(open / VOWEL_COUNT);
  const vowel = VOWELS + (open % VOWEL_COUNT);
  return tail === 0 ? [lead, vowel] : [lead, vowel, TAILS + tail];
}

export function joinSyllable(first: number, second: number): number | undefined {
  if (isTail(second)) {
    return isSyllable(first) && (first - FIRST) % TAIL_COUNT === 0 ? first + second - TAILS : undefined;
  }
  const syllable = FIRST + ((first - LEADS) * VOWEL_COUNT + second - VOWELS) * TAIL_COUNT;
  return isVowel(second) && isSyllable(syllable) ? syllable : undefined;
}

function isVowel(scalar: number): boolean {
  return scalar >= VOWELS && scalar < VOWELS + VOWEL_COUNT;
}

function isTail(scalar: number): boolean {
  return scalar > TAILS && scalar < TAILS + TAIL_COUNT;
}
