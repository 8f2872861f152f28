import { clusters } from '../../ts-ref/reference/clusters.ts';
import { scalarsOf, textOf, type Unicode } from '../../ts-ref/reference/unicode.ts';
import { decodeScalars, decodeText, encodeScalars, encodeText } from '../protocol/wire.ts';
import { fixtureForm } from './fixture-form.ts';
import type { Operation } from './operation.ts';

/** The characters of a text, spelt as they were given. */
export const graphemes: Operation<{ text: string }> = {
  name: 'graphemes',
  encode: ({ text }) => encodeText(text),
  decode: ([text]) => ({ text: decodeText(text) }),
  expected: ({ text }, { unicode }) => graphemesAnswer(charactersOf(text, unicode)),
  call: ({ text }, module) => graphemesAnswer(module.graphemes(text)),
  texts: ({ text }) => ({ text }),
  withTexts: (_, [text]) => ({ text }),
  options: () => [],
  simpler: () => [],
  rule: () => 'grapheme-clusters',
  fixture: fixtureForm({
    keys: ({ text, list }) => ({ text, characters: list(text) }),
    answerKey: 'characters',
    input: ({ text }) => ({ text }),
    answer: ({ characters }) => graphemesAnswer(characters),
    writeInput: ({ text }) => ({ text }),
    writeAnswer: (answer) => ({ characters: decodeScalars(answer) }),
  }),
};

export function charactersOf(text: string, unicode: Unicode): string[] {
  let end = 0;
  // Cut from the text itself, to keep a lone surrogate as it came.
  return clusters(scalarsOf(text), unicode).map((cluster) => {
    const start = end;
    end += textOf(cluster).length;
    return text.slice(start, end);
  });
}

export function graphemesAnswer(characters: readonly string[]): string {
  return [characters.length, ...characters.map(encodeScalars)].join(' ');
}
