import { expect, test } from 'vitest';
import { SearchIndex } from '../../../../ts-ref/library/index.ts';
import { contract, ROOMY, sample } from '../../support/reference.ts';
import { textOver } from '../../support/texts.ts';

const ALL = { maxDistance: Infinity, limit: 5, budget: { candidates: Infinity, cells: Infinity } };
const preprocessingVersion = contract.preprocessing.version;

test('a timer stops a long search', async () => {
  const [query, text] = sample(textOver([...'abcdefg'], 100, 100), 2).map((part) => part.repeat(100));
  const index = new SearchIndex(Array(500).fill(text), { limits: ROOMY });
  expect(await index.suggestAsync(query, { ...ALL, signal: AbortSignal.timeout(20) })).toEqual({
    status: 'cancelled',
    matches: [],
    notComputed: [{ reason: 'cancelled', positions: Array.from({ length: 500 }, (_, position) => position) }],
    preprocessingVersion,
  });
});

test('a cancelled search reports every candidate of its category, and only those', async () => {
  const candidates = [{ text: 'a', category: 'x' }, 'a', { text: 'too long', category: 'x' }];
  const index = new SearchIndex(candidates, { limits: { ...ROOMY, characters: 3 } });
  const signal = AbortSignal.abort();
  expect((await index.suggestAsync('a', { category: 'x', signal })).notComputed).toEqual([
    { reason: 'cancelled', positions: [0, 2] },
  ]);
  expect(await index.suggestAsync('a', { category: 'y', signal })).toMatchObject({
    status: 'cancelled',
    notComputed: [],
  });
});

test('a query that needs no search says why, cancelled or not', async () => {
  const index = new SearchIndex(['a'], { limits: { ...ROOMY, characters: 3 } });
  const signal = AbortSignal.abort();
  expect((await index.suggestAsync('', { signal })).status).toBe('emptyQuery');
  expect((await index.suggestAsync('too long', { signal })).status).toBe('queryRefused');
});

test('even a small search lets a waiting timer run first', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  const index = new SearchIndex(['a'], { limits: ROOMY });
  expect((await index.suggestAsync('a', { signal: controller.signal })).status).toBe('cancelled');
});

test('searches that take turns give what each gives alone', async () => {
  const texts = sample(textOver([...'abcdé👨'], 400, 390), 400);
  const index = new SearchIndex(texts.slice(4), { limits: ROOMY });
  const queries = texts.slice(0, 4);
  const together = await Promise.all(queries.map((query) => index.suggestAsync(query, ALL)));
  expect(together).toEqual(queries.map((query) => index.suggest(query, ALL)));
});

test('a bad option rejects', async () => {
  const index = new SearchIndex(['a']);
  await expect(index.suggestAsync('a', { limit: 0 })).rejects.toThrow(
    new RangeError('Expected `limit` to be a whole number of 1 or more, got 0'),
  );
  await expect(index.suggestAsync('a', { signal: new AbortController() as never })).rejects.toThrow(
    new TypeError('Expected `signal` to be an AbortSignal, got an object'),
  );
});
