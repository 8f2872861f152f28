/** Benchmarks that run together. To add a group, write one and list it in main.ts. */
export interface Group {
  name: string;
  /** Yields each table as it is measured. Throws if answers disagree where they should agree. */
  run(set: TextSet): AsyncIterable<Table> | Iterable<Table>;
}

/** Code is tuned on the first. The second shares no pair or query with it, and confirms the result. */
export type TextSet = 'tuning' | 'held-out';

export interface Table {
  title: string;
  /** What the peer column measures. */
  peer?: string;
  rows: Row[];
}

/** Less is better, so the ratio is `peer / ours`. */
export interface Row {
  name: string;
  ours: number;
  peer?: number;
  /** Nanoseconds by default. */
  unit?: 'ns' | 'bytes' | '%';
  /** The least ratio, or the most that `ours` may be. */
  goal?: { ratio: number } | { atMost: number };
}
