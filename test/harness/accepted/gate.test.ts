import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/package-root.ts';
import { APP, lines, repository, SITE } from '../compare/sides.ts';

const ROWS = ['Pizza 🍕', 'ＵＳＢ cable', 'Green tea', 'Dark chocolate'];
const QUERIES = ['pizza', 'usb cable', 'green te'];
const CALLS = {
  match: 'isMatch(a, b)',
  score: 'similarity(a, b)',
  near: 'Math.min(levenshtein(normalize(a), normalize(b)), max + 1)',
  fold: 'normalize(text)',
  ranking: 'bestMatches(query, candidates)',
};

async function accepted(calls, { rows = ROWS, queries = QUERIES, ...others } = {}) {
  const repo = repository({ sides: { web: SITE, app: APP, ...others }, calls, rows, queries });
  expect(await repo.check({ accept: true })).toMatchObject({ verdict: 'pass' });
  return repo;
}

const failing = ({ differences }) => differences.filter(({ status }) => status !== 'accepted');

test('in every shape, a new row passes if it agrees and fails if it differs', async () => {
  const repo = await accepted(CALLS);
  repo.write('rows.txt', lines(['Orange juice', 'Pizzas', ...ROWS]));
  repo.write('queries.txt', lines([...QUERIES, 'orange juise']));
  const grown = await repo.check();
  expect(failing(grown)).toEqual([]);
  expect(grown.report).toMatch(/\nPASS {2}They agree but for known differences\..* Accepted: [\d,]+ known/);

  repo.write('rows.txt', lines([...ROWS, 'ｇｒｅｅｎ te']));
  const typed = failing(await repo.check()).filter(({ isAsTyped }) => isAsTyped);
  expect(new Set(typed.map(({ comparison }) => comparison))).toEqual(new Set(Object.keys(CALLS)));
});

test('where pairs are sampled and rankings are full, rows may come and go, but a threshold may not move', async () => {
  const rows = Array.from(
    { length: 560 },
    (_, index) => `${['Pizza 🍕', 'Ｐｉｚza', 'Pizza'][index % 3]} ${index}`,
  );
  const queries = Array.from({ length: 100 }, (_, index) => `pizza ${index * 7}`);
  const repo = await accepted({ match: CALLS.match }, { rows, queries });
  const added = Array.from({ length: 600 }, (_, index) => `Pizza ${600 + index}`);
  repo.write('rows.txt', lines([...added, ...rows.slice(50)]));
  const moved = await repo.check();
  expect(failing(moved)).toEqual([]);
  expect(moved.report).toMatch(/\nPASS .* Gone: [\d,]+ known differences\./);

  repo.edit('app.ts', '0.7', '0.71');
  expect(await repo.check()).toMatchObject({ verdict: 'fail' });
});

test('a full ranking passes as agreeing rows crowd others out, and as deleted ones let others in', async () => {
  const rows = ['cable 1', 'cable 2', 'cable 3', 'cable 4', 'cable 5', 'ｃａｂle 6', 'ｃａｂle'];
  const repo = await accepted({ ranking: CALLS.ranking }, { rows, queries: ['cable'] });
  for (const changed of [['cable 0', ...rows], rows.slice(2)]) {
    repo.write('rows.txt', lines(changed));
    expect(await repo.check()).toMatchObject({ verdict: 'pass' });
  }
});

test('a known difference that changes fails, and one that is gone is reported', async () => {
  const repo = await accepted({ fold: CALLS.fold });
  repo.edit('app.ts', "'@'", "'#'");
  const changed = await repo.check();
  expect(changed.verdict).toBe('fail');
  expect(changed.report).toContain('web "pizza 🍕", app "pizza #" (not as accepted)');

  repo.write('app.ts', SITE);
  const { verdict, report } = await repo.check();
  expect(verdict).toBe('pass');
  expect(report).toMatch(/Gone from app: \d+ accepted differences on emoji/);
});

test('the list is for people: a note is kept, a deleted cause fails, and what has left the settings is said', async () => {
  const repo = await accepted({ fold: CALLS.fold, old: CALLS.fold }, { third: APP });
  repo.edit('spec/accepted.yaml', 'emoji:\n', 'emoji:\n        note: The site will follow.\n');
  repo.edit('spec/edit-parity.yaml', / {4}third: .*\n {2}old:\n( {4}.*\n)+/, '');
  repo.edit('spec/edit-parity.yaml', / {2}third:\n.*\n/, '');
  const { report } = await repo.check();
  expect(report).toContain('Gone from third');
  expect(report).toContain('Not run: old, which is in accepted.yaml but no longer in the settings.');

  await repo.check({ accept: true });
  expect(repo.read('spec/accepted.yaml')).toContain('note: The site will follow.');
  expect(repo.read('spec/accepted.yaml')).not.toMatch(/ (old|third):/);

  repo.edit('spec/accepted.yaml', / {6}emoji:\n( {8}.*\n)+/, '');
  expect(await repo.check()).toMatchObject({ verdict: 'fail', failures: [{ title: 'differs on emoji' }] });
});

test('acceptance does not outlive its text, or its lock', async () => {
  const repo = await accepted({ fold: CALLS.fold });
  repo.write('rows.txt', 'Olive oil\n');
  repo.write('queries.txt', 'olive\n');
  expect((await repo.check()).errors[0].message).toMatch(
    /^Most of the text on which the differences of fold/,
  );
  rmSync(join(repo.folder, 'spec/accepted.lock'));
  expect((await repo.check()).errors[0].message).toMatch(/^it is missing or damaged/);
});

test('a rule that one side gains or loses fails, though the data does not touch it', async () => {
  const calls = { match: CALLS.match, fold: CALLS.fold, ranking: CALLS.ranking };
  const adding = (step) => (code) => code.replace('.toLowerCase()', `.toLowerCase()${step}`);
  const [withAnd, withO] = [".replace(/&/g, 'and')", ".replace(/ø/g, 'o')"].map(adding);
  const repo = await accepted(calls, { web: withAnd(SITE), app: withAnd(APP) });
  for (const app of [APP, withO(withAnd(APP))]) {
    repo.write('app.ts', app);
    const { failures } = await repo.check();
    expect(new Set(failures.map(({ suite }) => suite))).toEqual(
      new Set(Object.keys(calls).map((name) => `compare:${name}/code`)),
    );
  }
  repo.write('web.ts', withO(withAnd(SITE)));
  expect(await repo.check()).toMatchObject({ verdict: 'pass' });
});

test('the examples of a cause are of different texts, and those that look alike are spelt out', async () => {
  const exact = (form) => `export const far = (a, b, max) => (a${form} === b${form} ? 0 : max + 1);`;
  const sides = { web: exact(''), app: exact('.normalize()'), rows: ['café'], queries: ['tea'] };
  const list = (await accepted({ near: 'far(a, b, max)' }, sides)).read('spec/accepted.yaml');
  expect(list.match(/"caf.*" \/ "caf.*" →/g)).toEqual([expect.stringContaining('"cafe\\u{301}"')]);
});

test('calls that never give a value are no agreement, and cannot be accepted', async () => {
  const calls = { silent: 'void normalize(text)', broken: 'normalize(text).missing.length' };
  const repo = repository({ sides: { web: SITE, app: APP }, calls, rows: ROWS });
  expect(await repo.check()).toMatchObject({
    verdict: 'error',
    errors: ['silent', 'broken'].map((name) => ({
      message: `The calls of ${name} threw or gave nothing on every case, so nothing was compared.`,
    })),
  });
  expect((await repo.check({ accept: true })).saved).toBeUndefined();
});

test('the last comparison to leave the settings is still named', async () => {
  const repo = await accepted({ fold: CALLS.fold });
  repo.write(
    'spec/edit-parity.yaml',
    'version: 2\ntargets:\n  web:\n    ts: web.ts\n    distance: levenshtein(a, b)\n',
  );
  cpSync(packagePath('spec/contract.yaml'), join(repo.folder, 'spec/contract.yaml'));
  cpSync(packagePath('spec/fixtures'), join(repo.folder, 'spec/fixtures'), { recursive: true });
  const { skipped, report } = await repo.check({ suites: ['fixtures'] });
  expect(skipped, report).toContain('fold, which is in accepted.yaml but no longer in the settings');
});
