import { expect, test } from 'vitest';
import { BranchSamples } from '../../../harness/cases/branches/samples.ts';
import { costOf } from '../../../harness/cases/generators/aimed.ts';
import { crowdOf } from '../../../harness/cases/generators/crowds.ts';
import { diceOf } from '../../../harness/cases/generators/dice.ts';
import { range } from '../../../harness/cases/generators/enumerate.ts';
import { selectGroups } from '../../../harness/cases/select.ts';
import { branches } from '../../../harness/cases/suites/branches.ts';
import { withChoices } from '../../../harness/contract/choices.ts';
import { loadSpec } from '../../../harness/spec/load.ts';

const spec = loadSpec();
const { split, limits, unicode } = spec.contract;
const source = { ...spec, seed: 1, runs: 40, literals: { numbers: [], texts: [], ranges: [] } };

/** Each list holds the cases that ran one branch. */
function bredFrom(lists, topic, changes = {}) {
  const samples = new BranchSamples();
  for (const [name, pairs] of lists.entries()) samples.add(String(name), 'some/topic', pairs);
  return branches
    .groups({ ...source, samples, ...changes })
    .filter((group) => group.topic === topic)
    .flatMap((group) => [...group.inputs()]);
}

const RUSSIAN = { a: 'красная площадь', b: 'красная лошадь' };
const GREEK = { a: 'καλημερα κοσμε', b: 'καλησπερα κοσμε' };
const staysIn = (pattern) => (pair) => pattern.test(pair.a + pair.b);

test('a rare branch gets far more cases than a common one, and most are still of its kind', () => {
  const pairs = bredFrom([[RUSSIAN], Array(50_000).fill(GREEK)], 'walks');
  const [rare, common] = [/^[\u0400-\u04FF ]+$/, /^[\u0370-\u03FF ]+$/].map(
    (pattern) => new Set(pairs.filter(staysIn(pattern)).map(JSON.stringify)).size,
  );
  expect(rare).toBeGreaterThan(100);
  expect(rare).toBeGreaterThan(10 * common);
});

test('a seed fixes the cases, and another seed changes them', () => {
  const under = (seed) => bredFrom([[RUSSIAN]], 'walks', { seed, runs: 5 });
  expect(under(7)).toEqual(under(7));
  expect(under(7)).not.toEqual(under(70));
});

test("a branch's own letters are brought to each limit, and just past it", () => {
  const pairs = bredFrom([[RUSSIAN]], 'limits', { runs: 400 });
  const texts = pairs.flatMap(({ a, b }) => [a, b]).filter((text) => /[\u0400-\u04FF]/.test(text));
  const sizes = texts.map((text) => Buffer.byteLength(text));
  expect(sizes).toEqual(expect.arrayContaining([limits.bytes, limits.bytes + 1]));
  const counts = texts.map((text) => split(text).length);
  expect(counts).toEqual(expect.arrayContaining([limits.characters, limits.characters + 1]));
  const overshoots = pairs.map(({ a, b }) => split(a).length * split(b).length - limits.cells);
  expect(overshoots.some((over) => over <= 0 && over > -256)).toBe(true);
  expect(overshoots.some((over) => over > 0 && over <= 256)).toBe(true);
});

test.each(['walks', 'limits'])('%s cost no more for thousands of branches than for fifty', (topic) => {
  const cost = (count) =>
    bredFrom(
      range(1, count).map((number) => [{ a: `item ${number}`, b: 'item' }]),
      topic,
    ).reduce((sum, pair) => sum + costOf(pair, limits.cells), 0);
  expect(cost(5000)).toBeLessThan(1.5 * cost(50));
});

test.each([
  {},
  { unit: 'utf16' },
  { unit: 'scalar', limits: { bytes: Infinity, characters: Infinity, cells: Infinity } },
  { limits: { bytes: 1, characters: 1, cells: 1 } },
  { limits: { bytes: 100, characters: 9, cells: Infinity } },
])('odd cases and odd literals breed only texts, under %j', (choices) => {
  const odd = ['', ' ', '\uD800', '\u{10FFFF}', '\0', '\u0301\u0301', `q${'\u0301'.repeat(500)}`];
  const lists = odd.map((a) => ['', a, 'x'].map((b) => ({ a, b })));
  const changes = {
    contract: withChoices(spec.contract, choices),
    literals: {
      numbers: [0, -1, 0.5, NaN, 2 ** 53 - 1, 0x110000, 0xd800],
      texts: ['\uDC00'],
      ranges: [[5, 1]],
    },
    runs: 100,
  };
  const pairs = ['walks', 'limits'].flatMap((topic) => bredFrom(lists, topic, changes));
  expect(pairs.length).toBeGreaterThan(1000);
  expect(pairs.filter(({ a, b }) => typeof a !== 'string' || typeof b !== 'string')).toEqual([]);
});

test('a case as long as a contract may allow is not bred from', () => {
  const huge = { a: 'a'.repeat(2 ** 17), b: 'b' };
  const pairs = bredFrom([[huge], [huge, RUSSIAN]], 'walks');
  expect(pairs).toContainEqual(RUSSIAN);
  expect(pairs.filter(({ a, b }) => a.length + b.length > 2 ** 16)).toEqual([]);
});

test('the suite is refused alone, since it has nothing to breed from', () => {
  expect(() => selectGroups(['branches'], source)).toThrow(/breeds its cases from those of other suites/);
  expect(selectGroups(['branches', 'typed'], source).at(-1).suite).toBe('branches');
});

test('a crowd is of whole characters, no two alike, so a wrong match anywhere lowers the distance', () => {
  const dice = diceOf(1);
  const crowds = range(1, 10).map(() => crowdOf(['\u0924\u094D\u0930\u0947'], 16, unicode, dice));
  for (const [few, many] of crowds)
    expect(new Set(split([...few, ...many].join(''))).size).toBe(few.length + many.length);
  expect(crowds.map((crowd) => crowd.map(({ length }) => length))).toContainEqual([16, 64]);
});
