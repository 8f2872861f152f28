import { pairCorpora } from '../corpora/index.ts';
import type { Table, TextSet } from '../group.ts';
import type { Client } from './client.ts';

const EXAMPLE = 'examples/edit-distance.swift, two rows over Character, at -O';

export function pairTables(client: Client, set: TextSet): Table[] {
  const timed = pairCorpora(set).map(({ name, kind, pairs }) => ({
    name,
    goal: { ratio: kind === 'long' ? 80 : 10 },
    times: client('pairs', ...[0, 1].map((side) => pairs.map((pair) => pair[side]))),
  }));
  const rows = (ours: string, peer: string) =>
    timed.map(({ name, times }) => ({ name, ours: times[ours], peer: times[peer] }));
  return [
    {
      title: 'Swift distance, per pair',
      peer: EXAMPLE,
      rows: rows('distance', 'example').map((row, index) => ({ ...row, goal: timed[index].goal })),
    },
    { title: 'Swift distance at most 2, per pair', peer: EXAMPLE, rows: rows('within', 'example') },
    {
      title: 'Swift distance with swaps, per pair',
      peer: "the library's own Levenshtein distance",
      rows: rows('osa', 'levenshtein').map((row) => ({ ...row, goal: { atMost: 1.3 * row.peer } })),
    },
    {
      title: 'Swift graphemes, per text',
      peer: "Array(text), which goes by the system's Unicode",
      rows: rows('graphemes', 'characters'),
    },
    {
      title: 'Swift preprocess, per text',
      peer: "Foundation's folding(options:locale:), which has other rules",
      rows: rows('preprocess', 'folding'),
    },
  ];
}
