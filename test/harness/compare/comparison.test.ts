import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/package-root.ts';
import { PATIENCE } from '../../../harness/protocol/pace.ts';
import { folderWith } from '../../scratch.ts';
import { APP, repository, repositoryAt, SITE } from './sides.ts';

const ROWS = ['iPad', 'Pizza 🍕', 'Crème brûlée', 'चाय मसाला'];
const QUERIES = ['ipda', 'pizza'];
const SHAPES = {
  pair: 'similarity(a, b)',
  cutOff: 'Math.min(levenshtein(a, b), max + 1)',
  text: 'normalize(text)',
  search: 'bestMatches(query, candidates)',
};

const causesOf = ({ failures }) => failures.map(({ title }) => title).sort();

test("the shop's five rows are on the first screen, and its gate passes once they are accepted", async () => {
  const shop = repositoryAt(folderWith());
  cpSync(packagePath('examples/shop'), shop.folder, { recursive: true });
  const suites = ['compare:is-match'];
  const result = await shop.check({ suites });
  const [headline, ...screen] = result.report.split('\n').slice(0, 20);
  expect(headline).toBe('DIFFER  is-match: web and ios differ on 4 of 18 rows and 4 of 18 queries as typed');
  for (const row of ['ＵＳＢケーブル', 'चाय मसाला', 'Pizza 🍕', 'iPad', 'Milk, whole'])
    expect(screen.join('\n')).toContain(`/ "${row}"`);
  expect(result.differences.find(({ inputs }) => inputs[0] === 'ipda')).toMatchObject({
    inputs: ['ipda', 'iPad'],
    answers: { web: 'false', ios: 'true' },
    locations: [{ line: 1 }, { line: 2 }],
    cause: 'a swap of neighbours',
  });
  expect(causesOf(result)).toEqual(
    [
      'Devanagari text',
      'Katakana text',
      'a swap of neighbours',
      'emoji',
      'full-width and half-width forms',
    ].map((cause) => `differs on ${cause}`),
  );

  const accepted = await shop.check({ accept: true });
  expect(accepted.report.match(/Swift ran on Linux/g) ?? []).toHaveLength(
    process.platform === 'linux' ? 1 : 0,
  );
  expect(shop.read('spec/accepted.yaml')).not.toContain('white space');
  shop.edit('data/products.csv', '101,', '100,Baked beans in tomato sauce\n101,');
  expect(await shop.check()).toMatchObject({ verdict: 'pass' });
});

test('two sides that count UTF-16 agree, in every shape', async () => {
  const sides = { web: SITE, app: SITE };
  const result = await repository({ sides, calls: SHAPES, rows: ROWS, queries: QUERIES }).check();
  expect(result).toMatchObject({ verdict: 'pass', differences: [], skipped: [] });
  expect(result.suites.map(({ tallies }) => tallies.app.checked > 50)).toEqual([true, true, true, true]);
});

test('without data, real words show what agrees and what does not, and can be accepted', async () => {
  const calls = { fold: SHAPES.text };
  const repo = repository({ sides: { web: SITE, same: SITE, app: APP }, calls });
  const result = await repo.check();
  expect(result.report).toContain('No data was given');
  expect(new Set(result.failures.map(({ target }) => target))).toEqual(new Set(['app']));
  expect(causesOf(result)).toContain('differs on full-width and half-width forms');

  await repo.check({ accept: true });
  expect(await repo.check()).toMatchObject({ verdict: 'pass' });
});

test('a threshold is one cause, though some of its typos are swaps', async () => {
  const sides = { web: SITE, app: SITE.replace('0.7', '0.85') };
  const result = await repository({ sides, calls: { match: 'isMatch(a, b)' }, rows: ['sourdough'] }).check();
  expect(causesOf(result)).toEqual(['differs on plain letters']);
  expect(result.report).toContain('differ on 1 of 1 rows with a typo or another spelling');
});

test('answers that look alike are spelt out where they differ', async () => {
  const normalising = (form) => `export const fold = (text: string) => text.normalize('${form}');`;
  const sides = { web: normalising('NFC'), app: normalising('NFD') };
  const { report } = await repository({ sides, calls: { fold: 'fold(text)' }, rows: ['café'] }).check();
  expect(report).toContain('web "caf\\u{E9}", app "cafe\\u{301}"');
  expect(report).toMatch(/web +"\\u\{E9\}"/);
});

test('a ranking shows the first place that differs', async () => {
  const sides = { web: SITE, app: SITE.replace('x.position - y.position', 'y.position - x.position') };
  const calls = { ranking: `${SHAPES.search}.map((m) => m.name)` };
  const { report } = await repository({
    sides,
    calls,
    rows: ['cart', 'card', 'care'],
    queries: ['cart'],
  }).check();
  expect(report).toContain('at place 2, web "card", app "care"');
});

test('a slow ranking gets fewer queries, and the verdict says so', async () => {
  const rows = Array.from({ length: 30_000 }, () => 'tea');
  const queries = Array.from({ length: 9 }, (_, index) => `q${index}`);
  const calls = { ranking: 'candidates.indexOf(query)' };
  const repo = repository({ sides: { web: SITE, app: SITE }, calls, rows, queries });
  const { report } = await repo.check({ rankingSeconds: 0 });
  expect(report).toContain('it was asked only the first 1 of 9 queries');
  expect(report.split('\n').at(-1)).toMatch(/^PASS .* Not run: 8 of 9 queries in ranking, which is slow\./);
});

test.each([
  ['crash', 'web', 'process.abort()'],
  ['crash', 'third', 'process.abort()'],
  ['hang', 'web', 'for (;;);'],
])('a %s in %s, one of three, fails there and cannot be accepted', async (kind, culprit, trouble) => {
  const fold = (code) => `export function fold(text: string) { if (text === 'x') { ${code} } return text; }`;
  const sides = { web: fold(''), app: fold(''), third: fold(''), [culprit]: fold(trouble) };
  const repo = repository({ sides, calls: { fold: 'fold(text)' }, rows: ['x'] });
  const result = await repo.check({ accept: true, patience: { ...PATIENCE, answerSeconds: 2 } });
  expect(result).toMatchObject({ verdict: 'fail', failures: [{ kind, target: culprit, inputs: ['x'] }] });
  expect(result.report).toMatch(/^UNFINISHED .*Nothing was accepted/s);
  expect(() => repo.read('spec/accepted.yaml')).toThrow('ENOENT');
});

test('with data, the contract is held on it too', async () => {
  const repo = repository({ sides: { web: SITE }, calls: {}, rows: ['Pizza 🍕'], queries: ['pizza'] });
  repo.edit('spec/edit-parity.yaml', 'web.ts', 'web.ts\n    distance: levenshtein(a, b)');
  const result = await repo.check({ spec: packagePath('spec'), suites: ['data'] });
  expect(result.failures[0]).toMatchObject({ kind: 'wrong-answer', suite: 'data/as-typed' });
});

test('a shortest query on one side is found, though all rows are long, and no line is shown twice', async () => {
  const finding = (shortest) =>
    `export const find = (query, all) => all.filter((row) => query.length >= ${shortest} && row.startsWith(query) && row.length < query.length + 2);`;
  const given = { calls: { ranking: 'find(query, candidates)' }, rows: ['sourdough', 'pumpernickel'] };
  const short = await repository({ ...given, sides: { web: finding(2), app: finding(3) } }).check();
  expect(short.failures).toMatchObject([{ suite: 'compare:ranking/code' }]);

  const sides = {
    web: 'const find = (query, all) => query ? [] : ["all"];',
    app: 'const find = () => [];',
  };
  const { report } = await repository({ ...given, sides }).check();
  expect(report.match(/^ {2}"" .*varied from/gm)).toHaveLength(1);
});
