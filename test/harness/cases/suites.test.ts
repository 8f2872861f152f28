import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { batchesOf } from '../../../harness/cases/batches.ts';
import { BranchSamples } from '../../../harness/cases/branches/samples.ts';
import { tellingScalars } from '../../../harness/cases/generators/scalars.ts';
import { selectGroups } from '../../../harness/cases/select.ts';
import { Thrown } from '../../../harness/protocol/answer.ts';
import { inputOf } from '../../../harness/protocol/codec.ts';
import { brokenLaws } from '../../../harness/run/laws.ts';
import { splitClassOf } from '../../../harness/spec/generators/break-machine.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { contractOf } from '../../../ts-ref/reference/characters.ts';

const spec = loadSpec();
const contract = spec.contract;
const source = {
  ...spec,
  seed: 1,
  runs: 50,
  literals: { numbers: [], texts: [], ranges: [] },
  samples: new BranchSamples(),
};
const batches = (names, changes = {}) =>
  selectGroups(names, { ...source, ...changes }).flatMap((group) => [...batchesOf(group)]);
const inputsOf = ({ requests }) => requests.inputs;
const inputs = (name, changes = {}) => batches([name], changes).flatMap(inputsOf);
const count = (text) => contract.split(text).length;

test('both sides of every change of class are among the scalars that are tried', () => {
  const tried = new Set(tellingScalars(contract.unicode));
  const missed = [];
  for (let scalar = 1; scalar <= 0x10ffff; scalar++) {
    const isEdge = splitClassOf(scalar, contract.unicode) !== splitClassOf(scalar - 1, contract.unicode);
    if (isEdge && !(tried.has(scalar) && tried.has(scalar - 1))) missed.push(scalar);
  }
  expect(missed).toEqual([]);
});

test('the splitter that remembers gives the answers of the plain one', () => {
  const names = ['properties', 'laws', 'exhaustive/clusters', 'unicode/decompositions', 'boundaries/bytes'];
  const answersUnder = (contract) =>
    selectGroups(names, source).flatMap(({ inputs, operation }) =>
      [...inputs()].map((input) => operation.expected(input, contract)),
    );
  expect(answersUnder(contract)).toEqual(answersUnder(contractOf(contract)));
});

test('a case that is read back from its request is the one that was made', () => {
  for (const group of selectGroups(
    ['fixtures', 'properties', 'search/random', 'preprocessing/random'],
    source,
  )) {
    const lines = [...batchesOf(group)].flatMap(({ requests }) =>
      String(requests.bytes).split('\n').slice(0, -1),
    );
    expect(lines.map((line) => inputOf(group.operation, line))).toEqual([...group.inputs()]);
  }
});

test('a seed fixes the random cases, and another seed changes them', () => {
  const digest = (seed) => {
    const encoded = batches(['properties', 'laws', 'lengths/word-edges', 'search/random'], { seed }).map(
      (batch) => batch.requests.bytes,
    );
    return createHash('sha256').update(Buffer.concat(encoded)).digest('hex');
  };
  expect(digest(7)).toBe(digest(7));
  expect(digest(7)).not.toBe(digest(8));
});

test('--runs is how many cases a random generator makes, and they seldom repeat', () => {
  const pairs = inputs('properties/typos', { runs: 1234 });
  expect(pairs).toHaveLength(1234);
  expect(new Set(pairs.map(JSON.stringify)).size).toBeGreaterThan(1100);
});

test.each([
  { bytes: 16384, characters: 512, cells: 65536 },
  { bytes: 1000, characters: 77, cells: 1000 },
])('boundaries meet each of %j just under, at and just over, on both sides', (limits) => {
  const changes = { contract: { ...spec.contract, limits } };
  for (const side of ['a', 'b']) {
    const sizes = inputs('boundaries/bytes', changes).map((pair) => Buffer.byteLength(pair[side]));
    expect(sizes).toEqual(expect.arrayContaining([-1, 0, 1].map((offset) => limits.bytes + offset)));
    const counts = inputs('boundaries/characters', changes).map((pair) => count(pair[side]));
    expect(counts).toEqual(expect.arrayContaining([-1, 0, 1].map((offset) => limits.characters + offset)));
  }
  const products = inputs('boundaries/cells', changes).map(({ a, b }) => count(a) * count(b));
  expect(products).toEqual(expect.arrayContaining([limits.cells - 1, limits.cells]));
  expect(Math.min(...products.filter((product) => product > limits.cells))).toBeLessThan(limits.cells + 5);
});

test('every long group comes after every cheap one', () => {
  const areLong = selectGroups([], source).map(({ isLong }) => Boolean(isLong));
  expect(areLong.lastIndexOf(false) + 1).toBe(areLong.indexOf(true));
});

test.each(['identity', 'symmetry', 'bounds', 'triangle', 'spelling'])(
  'the %s law can be broken, but not by a refusal',
  (name) => {
    const [{ group, requests }] = batches([`laws/${name}`]);
    const expected = requests.inputs.map((input) => group.operation.expected(input, contract));
    expect(brokenLaws(group.law, expected).size).toBe(0);
    expect(brokenLaws(group.law, expected.with(0, 99)).size).toBe(group.law.arity);
    expect(brokenLaws(group.law, expected.with(0, new Thrown('workLimit'))).size).toBe(0);
  },
);

test('a name that matches nothing is refused, with the choices', () => {
  expect(() => selectGroups(['laws', 'law'], source)).toThrow(
    /^--suite "law" matches no case\. Choose from: fixtures, data, words, exhaustive, /,
  );
  expect(() => selectGroups(['laws/x'], source)).toThrow(/Choose from: laws\/identity, /);
});
