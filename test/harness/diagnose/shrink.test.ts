import { expect, test } from 'vitest';
import { loadContract } from '../../../harness/contract/load.ts';
import { shrink } from '../../../harness/diagnose/shrink.ts';
import { distance } from '../../../harness/operations/distance.ts';
import { within } from '../../../harness/operations/within.ts';

const contract = loadContract();

async function shrunk(input, fails, operation = distance, deadline = Infinity) {
  const attempt = async (cases) => cases.find((found) => fails(found.input));
  return (await shrink({ operation, input }, attempt, { contract, deadline })).input;
}

/** The distance, where a swap is one edit only in the cells that `maySwap`. */
function withSwaps(a, b, maySwap) {
  const d = Array.from({ length: a.length + 1 }, (_, i) =>
    Array.from({ length: b.length + 1 }, (_, j) => i + j),
  );
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap && maySwap(i, j)) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
    }
  }
  return d[a.length][b.length];
}

test('a case shrinks to the one character that matters', async () => {
  expect(
    await shrunk({ a: 'the quick \u{1F98A} jumps', b: 'lazy dog' }, ({ a }) => a.includes('\u{1F98A}')),
  ).toEqual({ a: '\u{1F98A}', b: '' });
});

test('a character is taken apart if only one of its scalars matters', async () => {
  expect(await shrunk({ a: 'x', b: 'cafe\u0301\u0323s' }, ({ b }) => b.includes('\u0323'))).toEqual({
    a: '',
    b: '\u0323',
  });
});

test('a fault that needs length keeps just that length, in plain letters', async () => {
  expect(await shrunk({ a: '\u6784z'.repeat(40), b: 'q' }, ({ a }) => a.length > 32)).toEqual({
    a: 'a'.repeat(33),
    b: '',
  });
});

test('other arguments shrink too', async () => {
  expect(await shrunk({ a: 'abc', b: 'x', max: 90 }, ({ max }) => max >= 3, within)).toEqual({
    a: '',
    b: '',
    max: 3,
  });
});

test('a short pair from which no single step leads down gives way to the smallest that fails', async () => {
  const fails = ({ a, b }) => withSwaps(a, b, (i, j) => i === j) !== withSwaps(a, b, () => true);
  const [stuck, smallest] = [
    { a: 'aaba', b: 'baaab' },
    { a: 'aba', b: 'caab' },
  ];
  expect(await shrunk(stuck, fails)).toEqual(smallest);
  const atTwo = (input) => fails(input) && input.max === 2;
  expect(await shrunk({ ...stuck, max: 2 }, atTwo, within)).toEqual({ ...smallest, max: 2 });
});

test('a fault that needs other text does not slip to one that plain letters show', async () => {
  const fails = ({ a, b }) => a === '\u00E9'.repeat(5) || (a === 'ab' && b === 'cba');
  expect(await shrunk({ a: '\u00E9'.repeat(5), b: 'x' }, fails)).toEqual({ a: '\u00E9'.repeat(5), b: '' });
});

test('past its deadline a case stays as it is', async () => {
  expect(await shrunk({ a: 'abc', b: 'x' }, () => true, distance, 0)).toEqual({ a: 'abc', b: 'x' });
});
