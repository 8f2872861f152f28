import { canonicalSpelling } from '../../ts-ref/reference/characters.ts';
import { clusters } from '../../ts-ref/reference/clusters.ts';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import { scalarsOf, textOf, type Unicode } from '../../ts-ref/reference/unicode.ts';

/** Enumerated cases repeat texts up to this long. Longer ones seldom come twice. */
const LONGEST_REMEMBERED = 4;
const MOST_REMEMBERED = 20_000;

/** The reference's split into graphemes, which asks it about each short text and each character only once. */
export function rememberingSplitter(unicode: Unicode): Contract['split'] {
  const spellingOf = remembering((character: string | number) => {
    const spelling = canonicalSpelling(
      typeof character === 'number' ? textOf([character]) : character,
      unicode,
    );
    // Numbers compare faster than strings.
    const [first, second] = scalarsOf(spelling);
    return second === undefined ? first : spelling;
  });
  const split = (text: string) =>
    clusters(scalarsOf(text), unicode).map((cluster) =>
      spellingOf(cluster.length === 1 ? cluster[0] : textOf(cluster)),
    );
  const splitShort = remembering(split);
  return (text) => (text.length <= LONGEST_REMEMBERED ? splitShort(text) : split(text));
}

function remembering<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      result = compute(key);
      known.set(key, result);
    }
    return result;
  };
}
