import type { Table } from '../group.ts';
import type { Client } from './client.ts';

export function extremesTable(client: Client): Table {
  const times = client('extremes');
  const launches = Array.from({ length: 5 }, () => client('first'));
  const first = (call: string) => Math.min(...launches.map((launch) => launch[call]));
  return {
    title: 'Swift on extreme input, and from cold',
    peer: 'examples/edit-distance.swift',
    rows: [
      { name: 'Refusing 100 MB', ours: times.refusal },
      { name: '8,000 marks out of order', ours: times.marks, peer: times.exampleMarks },
      { name: 'First distance, ASCII', ours: first('ascii') },
      { name: 'First distance, with a mark', ours: first('mark') },
      { name: 'First preprocess after that', ours: first('preprocess') },
    ],
  };
}
