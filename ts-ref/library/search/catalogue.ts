import { checkText, complaint } from '../arguments.ts';
import { Alphabet } from '../characters/alphabet.ts';
import { readCharacters } from '../characters/read.ts';
import { prepare } from '../preprocessing/prepare.ts';
import type { Settings } from '../preprocessing/settings.ts';
import { Categories, type Filter } from './categories.ts';
import { Shelf } from './shelf.ts';

export type Candidate = string | { text: string; category?: string };

const wordBuffer = new Int32Array(256);

/** Candidates, preprocessed, turned into numbers and shelved by length. */
export class Catalogue {
  readonly settings: Settings;
  readonly texts: string[] = [];
  readonly categories = new Categories();
  readonly alphabet = new Alphabet();
  /** By the number of characters. */
  readonly shelves = new Map<number, Shelf>();
  /** The positions of the candidates that are over an input limit. */
  readonly refused: number[] = [];

  constructor(candidates: Iterable<Candidate>, settings: Settings) {
    // A string is iterable too, and would be taken for a list of its letters.
    if (typeof candidates === 'string' || typeof candidates?.[Symbol.iterator] !== 'function') {
      throw new TypeError(complaint('candidates', 'an array or another iterable', candidates));
    }
    this.settings = settings;
    for (const candidate of candidates) this.#add(candidate);
    for (const shelf of this.shelves.values()) shelf.resize(shelf.count);
    this.alphabet.seal();
  }

  /** The characters of a query, or `undefined` if it is refused. */
  read(query: string): Int32Array | undefined {
    const text = prepare(query, this.settings);
    if (typeof text !== 'string') return undefined;
    const characters = new Int32Array(text.length);
    return characters.subarray(0, readCharacters(text, this.alphabet, characters, 0, text.length));
  }

  positions(isWanted: Filter): number[] {
    return this.texts.map((_, position) => position).filter(isWanted);
  }

  #add(candidate: Candidate): void {
    const position = this.texts.length;
    const original = typeof candidate === 'string' ? candidate : this.#unwrap(candidate, position);
    this.texts.push(original);
    const text = prepare(original, this.settings);
    if (typeof text !== 'string') {
      this.refused.push(position);
      return;
    }
    const buffer = text.length <= wordBuffer.length ? wordBuffer : new Int32Array(text.length);
    const length = readCharacters(text, this.alphabet, buffer, 0, text.length);
    const shelf = this.shelves.get(length) ?? new Shelf(length);
    if (shelf.count === 0) this.shelves.set(length, shelf);
    shelf.add(position, buffer);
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
