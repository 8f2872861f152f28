import type { Row, Table } from './group.ts';

export function renderTable({ title, peer, rows }: Table): string {
  const cells = [['', 'ours', 'peer', 'ratio', 'goal', ''], ...rows.map(cellsOf)];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))),
  );
  const heading = peer === undefined ? title : `${title}\nPeer: ${peer}`;
  return `${heading}\n${lines.map((line) => `  ${line.join('   ')}`.trimEnd()).join('\n')}\n`;
}

function cellsOf({ name, ours, peer, unit = 'ns', goal }: Row): string[] {
  const amount = (value: number) => withUnit(value, UNITS[unit]);
  const ratio = (peer ?? Number.NaN) / ours;
  const measured = [name, amount(ours), ...(peer === undefined ? ['', ''] : [amount(peer), times(ratio)])];
  if (goal === undefined) return [...measured, '', ''];
  const [aim, isMet] =
    'ratio' in goal
      ? [`≥ ${goal.ratio}×`, ratio >= goal.ratio]
      : [`≤ ${amount(goal.atMost)}`, ours <= goal.atMost];
  return [...measured, aim, isMet ? 'met' : 'MISSED'];
}

const UNITS = { ns: ['ns', 'µs', 'ms', 's'], bytes: ['B', 'kB', 'MB', 'GB'], '%': ['%'] };
const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const times = (ratio: number) => `${figure.format(ratio)}×`;

function withUnit(value: number, [unit, ...larger]: string[]): string {
  return value >= 1000 && larger.length > 0
    ? withUnit(value / 1000, larger)
    : `${figure.format(value)} ${unit}`;
}
