import { REPLACEMENTS } from '../generated/contract.ts';
import { CASE_FOLDING, WIDTH_FOLDING } from '../generated/preprocessing.ts';
import { partsOf } from '../unicode/decompose.ts';
import { isSyllable } from '../unicode/hangul.ts';
import { decomposes, isEmojiPart, isPlain, traitsOf } from '../unicode/traits.ts';
import { Folding } from './folding.ts';

const [UNASKED, SETTLED, UNSETTLED] = [0, 1, 2];

/** The tables of the steps, and what they leave alone. */
export class Foldings {
  readonly width = new Folding(WIDTH_FOLDING);
  readonly letterCase = new Folding(CASE_FOLDING);
  readonly variants = new Folding(REPLACEMENTS);
  /** Finds a unit that is not ASCII, or that is replaced in either case. */
  readonly beyondAscii = this.#beyondAscii();
  readonly #verdicts = new Uint8Array(0x10000);

  /** Whether no step changes the unit, and nothing before it can affect it or what follows it. */
  isSettled(unit: number): boolean {
    if (this.#verdicts[unit] === UNASKED) this.#verdicts[unit] = this.#settles(unit) ? SETTLED : UNSETTLED;
    return this.#verdicts[unit] === SETTLED;
  }

  #settles(unit: number): boolean {
    const traits = traitsOf(unit);
    if (!isPlain(unit) || isEmojiPart(traits)) return false;
    if (decomposes(traits))
      return isSyllable(unit) && !partsOf(unit).some((part) => this.variants.changes(part));
    return ![this.width, this.letterCase, this.variants].some((folding) => folding.changes(unit));
  }

  #beyondAscii(): RegExp {
    const kept = Array.from({ length: 0x80 }, (_, unit) => unit).filter(
      (unit) => ![unit, ...this.letterCase.of(unit)].some((form) => this.variants.changes(form)),
    );
    return new RegExp(`[^${kept.map((unit) => `\\x${unit.toString(16).padStart(2, '0')}`).join('')}]`);
  }
}
