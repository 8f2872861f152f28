import { clusters } from '../../ts-ref/reference/clusters.ts';
import type { Splitter } from '../../ts-ref/reference/distance.ts';
import { decompose } from '../../ts-ref/reference/normalization.ts';
import { scalarsOf, textOf, type Unicode } from '../../ts-ref/reference/unicode.ts';

const SCALARS = 0x110000;
/** Enumerated cases repeat texts up to this long. Longer ones seldom come twice. */
const LONGEST_REMEMBERED = 4;

/** For each Unicode version, the scalars that the reference has found to be their own decomposition. */
const settledScalars = new WeakMap<Unicode, Uint8Array>();

/**
 * The contract's splitter for one batch, whose cases are made of the same few texts and characters.
 * It asks the reference about each only once, and numbers the characters. It grows with use, so do not keep it.
 */
export function numberingSplitter(unicode: Unicode): Splitter {
  const isSettled = settledScalars.get(unicode) ?? new Uint8Array(SCALARS);
  settledScalars.set(unicode, isSettled);
  const byText = new Map<string, number[]>();
  const byCluster = new Map<number | string, number>();
  const bySpelling = new Map<string, number>();

  /** A character that decomposes to one scalar has that scalar's number. The others are numbered above all scalars. */
  function numberOf(cluster: number[]): number {
    if (cluster.length === 1 && isSettled[cluster[0]] === 1) return cluster[0];
    const key = cluster.length === 1 ? cluster[0] : textOf(cluster);
    let number = byCluster.get(key);
    if (number === undefined) {
      const parts = decompose(cluster, unicode);
      if (parts.length === 1) isSettled[parts[0]] = 1;
      number = parts.length === 1 ? parts[0] : numberOfSpelling(textOf(parts));
      byCluster.set(key, number);
    }
    return number;
  }

  function numberOfSpelling(spelling: string): number {
    const number = bySpelling.get(spelling) ?? SCALARS + bySpelling.size;
    bySpelling.set(spelling, number);
    return number;
  }

  return (text) => {
    const isShort = text.length <= LONGEST_REMEMBERED;
    let characters = isShort ? byText.get(text) : undefined;
    if (characters === undefined) {
      characters = clusters(scalarsOf(text), unicode).map(numberOf);
      if (isShort) byText.set(text, characters);
    }
    return characters;
  };
}
