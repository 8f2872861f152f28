import { clusters } from '../../ts-ref/reference/clusters.ts';
import { canonicalSpelling, type Splitter } from '../../ts-ref/reference/distance.ts';
import { scalarsOf, textOf, type Unicode } from '../../ts-ref/reference/unicode.ts';

/**
 * The contract's splitter for one batch, whose cases are made of the same few texts and characters.
 * It asks the reference about each only once, and numbers the characters. It grows with use, so do not keep it.
 */
export function numberingSplitter(unicode: Unicode): Splitter {
  const byText = new Map<string, number[]>();
  const byCluster = new Map<number | string, number>();
  const bySpelling = new Map<string, number>();

  function numberOf(cluster: number[]): number {
    const key = cluster.length === 1 ? cluster[0] : textOf(cluster);
    let number = byCluster.get(key);
    if (number === undefined) {
      const spelling = canonicalSpelling(cluster, unicode);
      number = bySpelling.get(spelling) ?? bySpelling.size;
      bySpelling.set(spelling, number);
      byCluster.set(key, number);
    }
    return number;
  }

  return (text) => {
    let characters = byText.get(text);
    if (characters === undefined) {
      characters = clusters(scalarsOf(text), unicode).map(numberOf);
      byText.set(text, characters);
    }
    return characters;
  };
}
