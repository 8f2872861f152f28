import { distance } from '../../operations/distance.ts';
import { realTexts } from '../generators/real-text.ts';
import { group, type Source, type Suite } from '../suite.ts';

/** Each real word, or else each of the team's lines, has its characters counted. Drift is ranked by these. */
export const words: Suite = {
  name: 'words',
  groups: (source) => [group('counted', distance, () => wordsOf(source).map((a) => ({ a, b: 'x' })))],
};

export function wordsOf({ corpus }: Source): string[] {
  const texts = corpus?.isTeams
    ? [...corpus.rows, ...corpus.queries].map(({ text }) => text)
    : realTexts().flatMap(({ words }) => words);
  return [...new Set(texts)];
}
