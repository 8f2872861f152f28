import { expect, test } from 'vitest';
import { renderTable } from '../../bench/table.ts';

test('a table is aligned, and says which goals are met', () => {
  const table = renderTable({
    title: 'Words',
    peer: 'another',
    rows: [
      { name: 'Quick', ours: 200, peer: 1000, goal: { ratio: 5 } },
      { name: 'Slow', ours: 2_500_000, peer: 1_000_000, goal: { ratio: 1 } },
      { name: 'No peer', ours: 1, goal: { ratio: 1 } },
      { name: 'Size', ours: 20_500, unit: 'bytes', goal: { atMost: 20_000 } },
    ],
  });
  expect(table.split('\n')).toEqual([
    'Words',
    'Peer: another',
    '               ours   peer   ratio      goal',
    '  Quick      200 ns   1 µs      5×      ≥ 5×      met',
    '  Slow       2.5 ms   1 ms    0.4×      ≥ 1×   MISSED',
    '  No peer      1 ns                     ≥ 1×   MISSED',
    '  Size      20.5 kB                  ≤ 20 kB   MISSED',
    '',
  ]);
});
