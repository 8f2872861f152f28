import { type Rows, readRows } from '../../data/rows.ts';
import type { Location } from '../../problem.ts';
import { realTexts } from '../generators/real-text.ts';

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
}

export function readCorpus(data?: string, queries?: string): Corpus {
  const [rows, asked] = [data, queries].map((file) => (file === undefined ? undefined : readRows(file)));
  if (rows || asked)
    return {
      isTeams: true,
      rows: distinct(rows),
      queries: distinct(asked),
      candidates: (rows ?? asked)?.texts ?? [],
    };
  const texts = [...new Set(realTexts().flatMap(({ words, phrases }) => [...words, ...phrases]))];
  return { isTeams: false, rows: texts.map((text) => ({ text })), queries: [], candidates: texts };
}

function distinct(rows?: Rows): Line[] {
  const seen = new Set<string>();
  return (rows?.texts ?? []).flatMap((text, index) => {
    if (!rows || seen.has(text)) return [];
    seen.add(text);
    return { text, place: { file: rows.file, line: rows.lines[index] } };
  });
}
