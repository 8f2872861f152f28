import { canonicalSpelling } from '../unicode/decompose.ts';

export type Filter = (position: number) => boolean;

/** The category of each candidate that has one. Canonically equivalent names are the same category. */
export class Categories {
  /** Under the canonical spelling, and under each other spelling that was added. */
  readonly #numbers = new Map<string, number>();
  readonly #byPosition: number[] = [];

  /** Positions must rise. */
  add(position: number, name: string): void {
    while (this.#byPosition.length < position) this.#byPosition.push(-1);
    this.#byPosition.push(this.#numbers.get(name) ?? this.#register(name));
  }

  filter(name: string | undefined): Filter {
    if (name === undefined) return () => true;
    const number = this.#numbers.get(canonicalSpelling(name));
    return (position) => number !== undefined && this.#byPosition[position] === number;
  }

  #register(name: string): number {
    const spelling = canonicalSpelling(name);
    const number = this.#numbers.get(spelling) ?? this.#numbers.size;
    this.#numbers.set(spelling, number).set(name, number);
    return number;
  }
}
