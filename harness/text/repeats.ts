export interface Repeat {
  unit: string[];
  /** 1 for a stretch that does not repeat. */
  times: number;
}

const LONGEST_UNIT = 12;
const SHORTEST_STRETCH = 8;

/** Rewrites a sequence (of characters, say, or of scalars) as repeats, so that a long one fits on a line. */
export function findRepeats(items: readonly string[]): Repeat[] {
  const repeats: Repeat[] = [];
  for (let start = 0; start < items.length; ) {
    const repeat = longestRepeatAt(items, start);
    const last = repeats.at(-1);
    if (repeat.times === 1 && last?.times === 1) last.unit.push(items[start]);
    else repeats.push(repeat);
    start += repeat.unit.length * repeat.times;
  }
  return repeats;
}

function longestRepeatAt(items: readonly string[], start: number): Repeat {
  let best = { size: 1, times: 1 };
  for (let size = 1; size <= LONGEST_UNIT; size++) {
    let end = start + size;
    while (end < items.length && items[end] === items[end - size]) end++;
    const times = Math.floor((end - start) / size);
    const isWorthIt = times >= 3 && size * times >= SHORTEST_STRETCH;
    if (isWorthIt && size * times > best.size * best.times) best = { size, times };
  }
  return { unit: items.slice(start, start + best.size), times: best.times };
}
