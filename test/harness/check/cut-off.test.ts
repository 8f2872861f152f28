import { expect, test } from 'vitest';
import { explain, pairCase } from '../../../harness/check/explain.ts';
import { checkModule, moduleWith } from './modules.ts';
import { optionsFor } from './options.ts';

const CALL = { tsCall: 'distance(a, b, max)', suites: ['fixtures', 'laws', 'exhaustive/short'] };
const checkCutOff = (answer, options) =>
  checkModule(`const d = right(a, b); return ${answer};`, { ...CALL, ...options });

test.each([
  'd <= max ? d : max + 1',
  'd <= max ? d : Infinity',
  'd <= max ? d : undefined',
  'd <= max ? d : -1',
  'd <= max',
])('a cut-off that answers %s passes', async (answer) => {
  expect(await checkCutOff(answer)).toMatchObject({ verdict: 'pass', errors: [] });
});

test.each([
  ['at', 'd < max || d === 0'],
  ['below', 'd <= max + 1'],
  ['above', 'd <= max ? max : max + 1'],
])('one that is wrong only %s the distance fails', async (_, answer) => {
  expect((await checkCutOff(answer)).failures).toMatchObject([{ kind: 'wrong-answer', operation: 'cutOff' }]);
});

test('a cut-off gets its cause as a distance does, in check and in explain', async () => {
  const body = 'return right(a.toLowerCase(), b.toLowerCase()) <= max;';
  const cause = 'The answer is what folding case gives.';
  expect((await checkModule(body, CALL)).failures[0].cause).toBe(cause);
  const { findings } = await explain(pairCase(['A', 'a']), optionsFor({ ts: moduleWith(body), ...CALL }));
  expect(findings).toMatchObject([{ verdict: 'fails', cause }]);
});

test('an early exit on the UTF-16 lengths is named, with its cure', async () => {
  const answer = 'Math.abs(a.length - b.length) > max ? max + 1 : d';
  expect((await checkCutOff(answer)).failures).toMatchObject([
    {
      cause:
        'The answer is what giving up when the lengths in UTF-16 units differ by more than the maximum gives.',
      cure: 'Split the texts first, and take the difference of the numbers of characters.',
      rule: 'cut-off',
    },
  ]);
});
