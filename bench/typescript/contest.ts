import { deepStrictEqual } from 'node:assert';
import type { Corpus } from '../corpora/index.ts';
import type { Row } from '../group.ts';
import { race } from '../timing.ts';

type Call = (a: string, b: string) => unknown;

/** Times two calls that must give the same answers. */
export function contest(corpus: Corpus, ours: Call, peer: Call, ratio?: number): Row {
  for (const [a, b] of corpus.pairs) {
    deepStrictEqual(ours(a, b), peer(a, b), `The peer disagrees on ${JSON.stringify([a, b])}`);
  }
  return { ...timePerPair(corpus, ours, peer), goal: ratio === undefined ? undefined : { ratio } };
}

export function timePerPair({ name, pairs }: Corpus, ...calls: [ours: Call, peer: Call]): Row {
  const jobs = calls.map((call) => () => {
    let answered = 0;
    for (const pair of pairs) if (call(pair[0], pair[1]) !== undefined) answered++;
    return answered;
  });
  const [ours, peer] = race(jobs).map((time) => time / pairs.length);
  return { name, ours, peer };
}
