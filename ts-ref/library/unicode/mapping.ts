export type Mapping = Map<number, number[]>;

/** Each entry is its length, its key and its values, each scalar as a step from the last one in that place. */
export function unpackMapping(packed: readonly number[]): Mapping {
  const mapping: Mapping = new Map();
  const latest: number[] = [];
  for (let index = 0; index < packed.length; ) {
    const length = packed[index++];
    for (let place = 0; place < length; place++) latest[place] = (latest[place] ?? 0) + packed[index++];
    mapping.set(latest[0], latest.slice(1, length));
  }
  return mapping;
}
