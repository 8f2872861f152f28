import { type Mapping, unpackMapping } from '../unicode/mapping.ts';

/** What each scalar becomes in one step of preprocessing. */
export class Folding {
  readonly #mapping: Mapping;
  /** A bit for each scalar. Most do not fold, and this says so sooner than the map. */
  readonly #folded = new Uint8Array(0x110000 / 8);

  constructor(packed: readonly number[]) {
    this.#mapping = unpackMapping(packed);
    for (const scalar of this.#mapping.keys()) this.#folded[scalar >> 3] |= 1 << (scalar & 7);
  }

  changes(scalar: number): boolean {
    return (this.#folded[scalar >> 3] & (1 << (scalar & 7))) !== 0;
  }

  of(scalar: number): readonly number[] {
    return this.#mapping.get(scalar) ?? [scalar];
  }

  /** Returns the same array if nothing folds. */
  apply(scalars: number[]): number[] {
    if (!scalars.some((scalar) => this.changes(scalar))) return scalars;
    const result: number[] = [];
    for (const scalar of scalars) {
      if (!this.changes(scalar)) result.push(scalar);
      else for (const part of this.of(scalar)) result.push(part);
    }
    return result;
  }
}
