import { checkText, complaint } from '../arguments.ts';
import { Alphabet } from '../characters/alphabet.ts';
import { readCharacters } from '../characters/read.ts';
import { prepare } from '../preprocessing/prepare.ts';
import type { Settings } from '../preprocessing/settings.ts';
import { Categories, type Filter } from './categories.ts';
import { type Shelf, ShelfBuilder } from './shelf.ts';

export type Candidate = string | { text: string; category?: string };

const MOST_KEPT = 4096;

/** Candidates, preprocessed, turned into numbers and shelved by length. */
export class Catalogue {
  readonly settings: Settings;
  readonly texts: string[] = [];
  readonly categories = new Categories();
  readonly alphabet = new Alphabet();
  readonly shelves: Shelf[];
  /** The positions of the candidates that are over an input limit. */
  readonly refused: number[] = [];
  #buffer = new Int32Array(16);

  constructor(candidates: Iterable<Candidate>, settings: Settings) {
    // A string is iterable too, and would be taken for a list of its letters.
    if (typeof candidates === 'string' || typeof candidates?.[Symbol.iterator] !== 'function') {
      throw new TypeError(complaint('candidates', 'an array or another iterable', candidates));
    }
    this.settings = settings;
    const builders = new Map<number, ShelfBuilder>();
    for (const candidate of candidates) {
      const position = this.texts.length;
      this.texts.push(typeof candidate === 'string' ? candidate : this.#unwrap(candidate, position));
      const length = this.#read(this.texts[position]);
      if (length === undefined) {
        this.refused.push(position);
        continue;
      }
      if (!builders.has(length)) builders.set(length, new ShelfBuilder(length));
      builders.get(length)?.add(position, this.#buffer);
    }
    this.shelves = Array.from(builders.values(), (builder) => builder.build());
    this.alphabet.seal();
  }

  /** `undefined` if the query is refused. */
  charactersOf(query: string): Int32Array | undefined {
    const length = this.#read(query);
    return length === undefined ? undefined : this.#buffer.slice(0, length);
  }

  positions(isWanted: Filter): number[] {
    return this.texts.map((_, position) => position).filter(isWanted);
  }

  /** Puts the characters of a text into the buffer and counts them, unless it is refused. */
  #read(original: string): number | undefined {
    const text = prepare(original, this.settings);
    if (typeof text !== 'string') return undefined;
    if (text.length > this.#buffer.length || this.#buffer.length > MOST_KEPT)
      this.#buffer = new Int32Array(text.length);
    return readCharacters(text, 0, text.length, this.alphabet, this.#buffer, 0, text.length);
  }

  #unwrap(candidate: Exclude<Candidate, string>, position: number): string {
    if (typeof candidate !== 'object' || candidate === null) {
      throw new TypeError(complaint(`candidates[${position}]`, 'a string or an object', candidate));
    }
    const { text, category } = candidate;
    checkText(`candidates[${position}].text`, text);
    if (category !== undefined) {
      checkText(`candidates[${position}].category`, category);
      this.categories.add(position, category);
    }
    return text;
  }
}
