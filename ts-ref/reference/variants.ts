import { append, clusters, joinsLast } from './clusters.ts';
import type { Contract } from './contract.ts';
import type { Unicode } from './unicode.ts';

const KEYCAP = 0x20e3;
const SKIN_TONES = { first: 0x1f3fb, last: 0x1f3ff };
const TAGS = { first: 0xe0020, last: 0xe007f };

/**
 * Makes the contract's replacements. A part of an emoji stays joined to the last scalar that is kept, or stays apart:
 * where removing the scalars just before it would split it off, the last of them stays; where it would join it, all do.
 */
export function withReplacements(scalars: number[], { preprocessing, unicode }: Contract): number[] {
  const result: number[][] = [];
  let removed: number[] = [];
  for (const cluster of clusters(scalars, unicode)) {
    for (const [place, scalar] of cluster.entries()) {
      const replacement = preprocessing.replacements[scalar] ?? [scalar];
      if (replacement.length === 0) {
        removed.push(scalar);
        continue;
      }
      const wasJoined = place > removed.length;
      const isAtRisk = isEmojiPart(scalar, unicode) && wasJoined !== joinsLast(result, scalar, unicode);
      const spared = isAtRisk ? removed.slice(wasJoined ? -1 : 0) : [];
      for (const kept of [...spared, ...replacement]) append(result, kept, unicode);
      removed = [];
    }
  }
  return result.flat();
}

/** No replacement may hold one of these, on either side. */
export function isEmojiPart(scalar: number, unicode: Unicode): boolean {
  return (
    unicode.isPictographic(scalar) ||
    unicode.breakClass(scalar) === 'Regional_Indicator' ||
    scalar === KEYCAP ||
    [SKIN_TONES, TAGS].some(({ first, last }) => first <= scalar && scalar <= last)
  );
}
