import { collectGraphemes } from 'unicode-segmenter/grapheme';
import { pairCorpora } from '../corpora/index.ts';
import type { Group } from '../group.ts';
import { builtLibrary } from './built.ts';
import { contest, timePerPair } from './contest.ts';
import { stripAndLower } from './peers.ts';

export const typescriptText: Group = {
  name: 'ts-text',
  async *run(set) {
    const { graphemes, preprocess } = await builtLibrary();
    const corpora = pairCorpora(set);
    yield {
      title: 'TypeScript graphemes, per text',
      peer: 'unicode-segmenter',
      rows: corpora.map((corpus) => contest(corpus, graphemes, collectGraphemes)),
    };
    yield {
      title: 'TypeScript preprocess, per text',
      peer: 'normalize, toLowerCase and a regular expression, whose answers differ',
      rows: corpora.map((corpus) => ({
        ...timePerPair(corpus, (text) => preprocess(text), stripAndLower),
        goal: corpus.isAscii && corpus.kind === 'long' ? { ratio: 1 } : undefined,
      })),
    };
  },
};
