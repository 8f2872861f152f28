export const NEAREST = 20;
/** A query looks at no more rows than this, so that time grows with the queries and not with their product with the rows. */
const MOST_VISITS = 4000;

/** Finds the rows that share the most runs of letters with a query, whatever their case, width or accents. */
export function nearestAmong(rows: readonly string[]): (query: string) => number[] {
  const rowsWith = new Map<number, number[]>();
  const sizes = rows.map((row, index) => {
    const grams = gramsOf(row);
    for (const gram of grams) {
      const list = rowsWith.get(gram);
      if (list) list.push(index);
      else rowsWith.set(gram, [index]);
    }
    return grams.size;
  });
  const shared = new Uint32Array(rows.length);
  return (query) => {
    const grams = gramsOf(query);
    const visited = [];
    for (const list of rarest([...grams].map((gram) => rowsWith.get(gram) ?? [])))
      for (const index of list) if (shared[index]++ === 0) visited.push(index);
    const best: { index: number; score: number }[] = [];
    for (const index of visited) {
      const score = shared[index] / (sizes[index] + grams.size);
      shared[index] = 0;
      if (best.length === NEAREST && score <= best[NEAREST - 1].score) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { index, score });
      best.splice(NEAREST);
    }
    return best.map(({ index }) => index);
  };
}

/** From 0 for texts with nothing in common to 1 for the same one. */
export function likeness(a: string, b: string): number {
  const [left, right] = [gramsOf(a), gramsOf(b)];
  return (2 * [...left].filter((gram) => right.has(gram)).length) / (left.size + right.size);
}

function* rarest(lists: number[][]): Generator<number[]> {
  let visits = 0;
  for (const list of lists.sort((x, y) => x.length - y.length)) {
    if (visits > 0 && visits + list.length > MOST_VISITS) return;
    visits += list.length;
    yield list.slice(0, MOST_VISITS);
  }
}

/** Hashes of runs of two units and of three: the first survive typos in short words, and the second are rare. */
function gramsOf(text: string): Set<number> {
  const folded = ` ${text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()} `;
  const extended = (hash: number, at: number) =>
    (Math.imul(hash, 65_599) + folded.charCodeAt(at)) & 0x3fffffff;
  const grams = new Set<number>();
  for (let end = 1; end < folded.length; end++) {
    const two = extended(folded.charCodeAt(end - 1), end);
    grams.add(two);
    if (end + 1 < folded.length) grams.add(extended(two, end + 1));
  }
  return grams;
}
