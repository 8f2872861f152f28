import { complaint } from '../arguments.ts';
import { type PreprocessOptions, resolveSettings } from '../preprocessing/settings.ts';
import { type Candidate, Catalogue } from './catalogue.ts';
import { resolveRequest, type SuggestOptions } from './request.ts';
import { search } from './search.ts';
import { abandoned, type Suggestions } from './suggestions.ts';

export interface AsyncSuggestOptions extends SuggestOptions {
  /** An `AbortSignal`. */
  signal?: { readonly aborted: boolean };
}

/** Half a frame. */
const MILLISECONDS_PER_TURN = 8;

/**
 * Candidates, prepared once for many queries. One that is over a limit is reported by each search, never thrown.
 *
 * @example new SearchIndex(['Café', 'cable']).suggest('cafe').matches[0] // { text: 'Café', position: 0, distance: 0 }
 */
export class SearchIndex {
  readonly #catalogue: Catalogue;

  constructor(candidates: Iterable<Candidate>, options?: PreprocessOptions) {
    this.#catalogue = new Catalogue(candidates, resolveSettings(options));
  }

  /** The candidates nearest to the query, after preprocessing both. */
  suggest(query: string, options: SuggestOptions = {}): Suggestions {
    const steps = search(this.#catalogue, resolveRequest(query, options));
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /**
   * As `suggest`, but it lets the event loop run before it scans and every few milliseconds after.
   * Once `signal` is aborted it resolves, with the status `cancelled` and no matches.
   */
  async suggestAsync(query: string, options: AsyncSuggestOptions = {}): Promise<Suggestions> {
    const request = resolveRequest(query, options);
    const { signal } = options;
    if (signal !== undefined && typeof signal?.aborted !== 'boolean') {
      throw new TypeError(complaint('signal', 'an AbortSignal', signal));
    }
    const steps = search(this.#catalogue, request);
    let turnEnd = 0;
    do {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < turnEnd) continue;
      // A timer, since awaiting a promise alone would keep input and painting waiting.
      await new Promise((resolve) => setTimeout(resolve));
      turnEnd = performance.now() + MILLISECONDS_PER_TURN;
    } while (!signal?.aborted);
    const isWanted = this.#catalogue.categories.filter(request.category);
    return abandoned('cancelled', this.#catalogue.positions(isWanted));
  }
}
