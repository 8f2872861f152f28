import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/package-root.ts';
import { answerLine, requestLine } from '../../../harness/protocol/codec.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { specFolder, withCases } from './spec-folder.ts';

const shipped = loadSpec();

test.each([
  ['', '', '0'],
  ['', '构建', '2'],
  ['kitten', 'sitting', '3'],
  ['构建', '构件', '1'],
  ['ab', 'ba', '2'],
  ['\u00E9', 'e\u0301', '0'],
  ['\u{1F468}\u200D\u{1F469}\u200D\u{1F467}\u200D\u{1F466}', '', '1'],
])('The shipped fixtures have %j and %j both ways round', (a, b, expected) => {
  const answers = new Map(
    shipped.fixtures.map((fixture) => [
      requestLine(fixture),
      answerLine(fixture.operation, fixture.expected),
    ]),
  );
  expect([answers.get(`distance\t${a}\t${b}`), answers.get(`distance\t${b}\t${a}`)]).toEqual([
    expected,
    expected,
  ]);
});

test.each([
  { bytes: 25, characters: 8, cells: 42, maxDistance: 1, limit: 3 },
  { bytes: 100_000, characters: 2000, cells: 1_000_000, maxDistance: 9, limit: 100 },
])('The shipped fixtures hold under other limits and defaults: %j', (values) => {
  const folder = specFolder();
  cpSync(packagePath('spec'), folder.directory, { recursive: true });
  for (const [key, value] of Object.entries(values)) {
    folder.edit('contract.yaml', new RegExp(`${key}: \\d+`), `${key}: ${value}`);
  }
  expect(loadSpec(folder.directory).contract.limits.cells).toBe(values.cells);
});

test('A fixture keeps its labels and its place, and a pair also runs swapped', () => {
  const folder = withCases('name: n, rule: levenshtein, catches: c, note: x, a: ab, b: b, distance: 1');
  const location = { file: folder.path('fixtures/a.yaml'), line: 2 };
  const shared = { rule: 'levenshtein', catches: 'c', expected: 1, location };
  expect(loadSpec(folder.directory).fixtures.slice(0, 2)).toMatchObject([
    { ...shared, name: 'n', input: { a: 'ab', b: 'b' } },
    { ...shared, name: 'n (swapped)', input: { a: 'b', b: 'ab' } },
  ]);
});

test.each([
  ['a: ab, b: ba, distance: 1', 'distance: 1', 'distance: 2'],
  ['a: {repeat: a, times: 513}, b: b, error: workLimit', 'error: workLimit', 'error: inputLimit'],
  ['a: ab, b: ba, atMost: 1, distance: 2', 'distance: 2', 'distance: further'],
  ['text: "e\\u0301", characters: [e, "\\u0301"]', 'characters: [e, "\\u0301"]', 'characters: ["e\\u0301"]'],
  ['text: A, preprocessed: A', 'preprocessed: A', 'preprocessed: a'],
  [
    'query: a, candidates: [b], matches: []',
    'status: complete, matches: []',
    'status: complete, matches: [{position: 0, distance: 1}]',
  ],
])('An answer that the contract contradicts is an error: %s', (entry, theirs, ours) => {
  expect(withCases(`name: n, ${entry}`).problems()).toEqual([
    `fixtures/a.yaml:2: "n" expects ${theirs}, but the contract gives ${ours}`,
  ]);
});

test('All faults come at once, each at its own line', () => {
  const folder = specFolder({
    'fixtures/a.yaml':
      'cases:\n- name: one\n  a: x\n  b: y\n  distance: 5\n- name: two\n  a: x\n  b: y\n  distnace: 1\n',
    'fixtures/b.yaml': 'cases:\n- {name: two, a: x, b: y, distance: 1}\n',
    'fixtures/c.yaml': Buffer.from('cases:\n- name: caf\xE9\n', 'latin1'),
  });
  expect(folder.problems()).toEqual([
    'fixtures/a.yaml:5: "one" expects distance: 5, but the contract gives distance: 1',
    'fixtures/a.yaml:9: unknown key "distnace"; the keys here are name, rule, catches, note, when, a, b, distance, error',
    'fixtures/b.yaml:2: the name "two" is already used at fixtures/a.yaml:6',
    'fixtures/c.yaml:2: not valid UTF-8; save the file as UTF-8',
  ]);
});

test('A copy of a shipped fixture that the contract contradicts says that it may be changed', () => {
  const folder = withCases(
    'name: variants-keep-case, text: "\\u00D8\\u00C6\\uFB01", steps: {foldCase: false}, preprocessed: OAEfi',
  );
  expect(folder.problems()).toEqual([expect.stringMatching(/; if that is what you mean, write it there$/)]);
});
