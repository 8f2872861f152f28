let alphabetCount = 0;

/** Numbers the spellings of characters, from 1 up. */
export class Alphabet {
  readonly id = ++alphabetCount;
  /** Every number that has been given out is less than this. */
  size = 1;
  /** The UTF-16 units of all the spellings that it keeps. */
  units = 0;
  /** Once sealed, the number of every new character. */
  unknown = -1;
  readonly #numbers = new Map<string, number>();

  numberOf(spelling: string): number {
    const known = this.#numbers.get(spelling);
    if (known !== undefined || this.unknown > 0) return known ?? this.unknown;
    this.#numbers.set(spelling, this.size);
    this.units += spelling.length;
    return this.size++;
  }

  /** From now on, all new characters get one and the same number, so that queries leave nothing behind. */
  seal(): void {
    this.unknown = this.size++;
  }
}

export const MOST_UNITS_OF_PAIR = 4096;
const MOST_UNITS_KEPT = 32_768;
let sharedAlphabet = new Alphabet();

/**
 * An alphabet for a pair of this many UTF-16 units. Short pairs share one, which soon knows the characters in use.
 * A unit adds at most one number, so the shared one always fits the shared workspace.
 */
export function alphabetFor(units: number): Alphabet {
  if (units > MOST_UNITS_OF_PAIR) return new Alphabet();
  if (sharedAlphabet.units > MOST_UNITS_KEPT) sharedAlphabet = new Alphabet();
  return sharedAlphabet;
}
