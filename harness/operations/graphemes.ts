import { graphemesOf } from '../../ts-ref/reference/characters.ts';
import { strictly } from '../protocol/codec.ts';
import { decodeScalars, decodeText, encodeScalars, encodeText } from '../protocol/wire.ts';
import { fixtureForm } from './fixture-form.ts';
import type { ContractOperation } from './operation.ts';

/** The grapheme clusters of a text under any unit, spelt as they were given. */
export const graphemes: ContractOperation<{ text: string }, string[]> = {
  name: 'graphemes',
  encode: ({ text }) => encodeText(text),
  decode: ([text]) => ({ text: decodeText(text) }),
  ...strictly(decodeScalars, (characters) => [characters.length, ...characters.map(encodeScalars)].join(' ')),
  expected: ({ text }, { unicode }) => graphemesOf(text.toWellFormed(), unicode),
  call: ({ text }, module) => module.graphemes(text),
  texts: ({ text }) => ({ text }),
  withTexts: (_, [text]) => ({ text }),
  options: () => [],
  simpler: () => [],
  rule: () => 'grapheme-clusters',
  fixture: fixtureForm({
    keys: ({ text, list }) => ({ text, characters: list(text) }),
    answerKey: 'characters',
    input: ({ text }) => ({ text }),
    answer: ({ characters }) => characters.map((character) => character.toWellFormed()),
    writeInput: ({ text }) => ({ text }),
    writeAnswer: (characters) => ({ characters }),
  }),
};
