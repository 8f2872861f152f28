/** A query looks at no more rows than this, so that time grows with the queries and not with their product with the rows. */
const MOST_VISITS = 4000;

/** Finds the rows that share the most pairs of letters with a query, whatever their case, width or accents. */
export function nearestAmong(rows: readonly string[]): (query: string, count: number) => number[] {
  const rowsWith = new Map<string, number[]>();
  const sizes = rows.map((row, index) => {
    const grams = gramsOf(row);
    for (const gram of grams) {
      const list = rowsWith.get(gram);
      if (list) list.push(index);
      else rowsWith.set(gram, [index]);
    }
    return grams.size;
  });
  return (query, count) => {
    const grams = gramsOf(query);
    const rarestFirst = [...grams]
      .map((gram) => rowsWith.get(gram) ?? [])
      .sort((x, y) => x.length - y.length);
    const shared = new Map<number, number>();
    let visits = 0;
    for (const list of rarestFirst) {
      if (visits > 0 && visits + list.length > MOST_VISITS) break;
      visits += list.length;
      for (const index of list.slice(0, MOST_VISITS)) shared.set(index, (shared.get(index) ?? 0) + 1);
    }
    const scored = [...shared].map(([index, common]) => ({
      index,
      score: common / (sizes[index] + grams.size),
    }));
    return scored
      .sort((x, y) => y.score - x.score || x.index - y.index)
      .slice(0, count)
      .map(({ index }) => index);
  };
}

/** From 0 for texts with nothing in common to 1 for the same one. */
export function likeness(a: string, b: string): number {
  const [left, right] = [gramsOf(a), gramsOf(b)];
  return (2 * [...left].filter((gram) => right.has(gram)).length) / (left.size + right.size);
}

/** Runs of two units and of three: the first survive typos in short words, and the second are rare. */
function gramsOf(text: string): Set<string> {
  const folded = ` ${text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()} `;
  const grams = new Set<string>();
  for (let start = 0; start < folded.length - 1; start++)
    grams.add(folded.slice(start, start + 2)).add(folded.slice(start, start + 3));
  return grams;
}
