import { type Rows, readRows } from '../../data/rows.ts';
import type { Location } from '../../problem.ts';
import { realTexts } from '../generators/real-text.ts';
import { nearestAmong } from './nearest.ts';

/** A text that cases are made from, and the first place where the team has it. */
export interface Line {
  text: string;
  place?: Location;
}

/** The team's data or, without any, real words of many languages. Rows and queries are each distinct. */
export interface Corpus {
  isTeams: boolean;
  rows: Line[];
  queries: Line[];
  /** All rows, repeats too, in their own order. */
  candidates: string[];
  /** A few rows, the nearest first. */
  nearestTo(query: Line): Line[];
}

export function readCorpus(data?: string, queries?: string): Corpus {
  const [rows, asked] = [data, queries].map((file) => (file === undefined ? undefined : readRows(file)));
  const candidates = (rows ?? asked)?.texts;
  if (candidates) {
    const lines = distinct(rows);
    return { isTeams: true, rows: lines, queries: distinct(asked), candidates, nearestTo: finder(lines) };
  }
  const texts = [...new Set(realTexts().flatMap(({ words, phrases }) => [...words, ...phrases]))];
  const lines = texts.map((text) => ({ text }));
  return { isTeams: false, rows: lines, queries: [], candidates: texts, nearestTo: finder(lines) };
}

export const linesOf = ({ rows, queries }: Corpus) => [...rows, ...queries];

/** Without queries, a search looks for each row. */
export const searchedFor = ({ rows, queries }: Corpus) => (queries.length > 0 ? queries : rows);

export const placesOf = (...lines: Line[]) => lines.map(({ place }) => place).filter((place) => !!place);

function distinct(rows?: Rows): Line[] {
  if (!rows) return [];
  const lines = new Map<string, Line>();
  for (const [index, text] of rows.texts.entries())
    if (!lines.has(text)) lines.set(text, { text, place: { file: rows.file, line: rows.lines[index] } });
  return [...lines.values()];
}

/** The index is built when it is first needed, and serves every comparison. */
function finder(rows: Line[]): Corpus['nearestTo'] {
  let find: ReturnType<typeof nearestAmong> | undefined;
  return (query) => {
    find ??= nearestAmong(rows.map(({ text }) => text));
    return find(query.text).map((index) => rows[index]);
  };
}
