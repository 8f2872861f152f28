import { canonicalSpelling } from '../unicode/decompose.ts';
import type { Match } from './suggestions.ts';

/** The best matches so far, in memory that grows with the limit and not with the number of matches. */
export class Shortlist {
  /** No candidate further than this can make the list. It only falls. */
  reach: number;
  readonly #limit: number;
  readonly #spelling: string;
  readonly #entries: { match: Match; isExact: boolean }[] = [];

  constructor(query: string, maxDistance: number, limit: number) {
    this.reach = maxDistance;
    this.#limit = limit;
    this.#spelling = canonicalSpelling(query);
  }

  add(match: Match): void {
    // Equivalent texts fold alike, so only a match at distance 0 can be one of the unfolded text.
    const isExact = match.distance === 0 && canonicalSpelling(match.text) === this.#spelling;
    const count = this.#entries.push({ match, isExact });
    if (count === this.#limit || count === 2 * this.#limit) this.#trim();
  }

  matches(): Match[] {
    this.#trim();
    return this.#entries.map(({ match }) => match);
  }

  #trim(): void {
    this.#entries.sort(
      (x, y) =>
        x.match.distance - y.match.distance ||
        Number(y.isExact) - Number(x.isExact) ||
        x.match.position - y.match.position,
    );
    if (this.#entries.length < this.#limit) return;
    this.#entries.length = this.#limit;
    this.reach = this.#entries[this.#limit - 1].match.distance;
  }
}
