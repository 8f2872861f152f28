import type { Edit } from '../mutant.ts';
import { afterChecks, afterRow, CELL, editingVariant, RESULT } from './example-ts.ts';

const IS_SWAP = 'i > 1 && j > 1 && left[i - 1] === right[j - 2] && left[i - 2] === right[j - 1]';
const WITH_SWAPS: Edit[] = [
  ['  for (let i = 1;', '  let older = previous;\n  for (let i = 1;'],
  [`${CELL};`, `${CELL};\n      if (${IS_SWAP}) current[j] = Math.min(current[j], older[j - 2] + 1);`],
  afterRow('    older = previous;'),
];
const choices = { metric: 'osa' } as const;
const { mutant, longMutant } = editingVariant({ name: 'with swaps', edits: WITH_SWAPS, choices });
const cutOff = editingVariant({
  name: 'with swaps and a cut-off',
  edits: [
    ...WITH_SWAPS,
    ['b: string): number', 'b: string, max: number): number'],
    ['right: ArrayLike<T>)', 'right: ArrayLike<T>, max: number)'],
    [RESULT, 'return table(left, right, max);'],
    afterRow('    if (Math.min(...current) > max) return max + 1;'),
  ],
  choices,
  call: 'distance(a, b, max)',
});

const unless = (condition: string): Edit => [IS_SWAP, `${IS_SWAP} && !(${condition})`];

/** Under `metric: osa`. */
export const swaps = [
  mutant('no swap at the start', unless('i === 2 && j === 2')),
  mutant('no swap at the end', unless('i === left.length && i > 2')),
  mutant('no swap off the diagonal', unless('i !== j')),
  mutant('a swap reads the wrong row', ['older[j - 2]', 'previous[j - 2]']),
  mutant('a swap is tested one way only', [' && left[i - 2] === right[j - 1]', '']),
  mutant('swaps may overlap', ['older[j - 2] + 1', 'older[j - 2] + 1, i > 2 ? previous[j - 1] : Infinity']),
  mutant('only ASCII is swapped', unless("String(left[i - 1]) > '~'")),
  longMutant('no swap across the edge of a 32-bit word', unless('i === 33')),
  longMutant('no swap across the edge of a later 64-bit word', unless('j > 65 && j % 64 === 1')),
  longMutant('no swaps in tables of several words', unless('Math.min(left.length, right.length) > 64')),
  mutant(
    'two left after trimming are two edits',
    afterChecks(`  const head = left.findIndex((character, at) => character !== right[at]);
  const areTwo = head > 0 && left.length === head + 2 && right.length === head + 2;
  if (areTwo && left[head + 1] !== right[head + 1]) return 2;`),
  ),
  mutant(
    'the first mismatch after trimming is taken as a swap',
    afterChecks(`  const at = left.findIndex((character, place) => character !== right[place]);
  if (at > 0 && at + 1 < Math.min(left.length, right.length) && left[at] === right[at + 1] && left[at + 1] === right[at])
    return 1 + table(left.slice(at + 2), right.slice(at + 2));`),
  ),
  mutant(
    'unrestricted Damerau',
    ['  let older = previous;', '  const rows = [previous];'],
    ['    older = previous;', '    rows.push(current);'],
    [
      `if (${IS_SWAP}) current[j] = Math.min(current[j], older[j - 2] + 1);`,
      `const k = Array.prototype.lastIndexOf.call(left, right[j - 1], i - 2);
      const l = Array.prototype.lastIndexOf.call(right, left[i - 1], j - 2);
      if (i > 1 && j > 1 && k >= 0 && l >= 0) current[j] = Math.min(current[j], rows[k][l] + i - k + j - l - 3);`,
    ],
  ),
  cutOff.mutant('cut-off gives up at its own value', [
    'Math.min(...current) > max',
    'i < left.length && max > 0 && Math.min(...current) >= max',
  ]),
  cutOff.mutant('cut-off counts mismatches at one edit', [
    '  return table(left, right, max);',
    `  if (max === 1 && left.length === right.length) return left.filter((character, at) => character !== right[at]).length;
  return table(left, right, max);`,
  ]),
  cutOff.mutant('no swap at the edge of the band', unless('i !== j && Math.abs(i - j) >= max - 1')),
];
