import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../../harness/operations/distance.ts';
import { requestLine } from '../../../harness/protocol/codec.ts';
import { loadSpec } from '../../../harness/spec/load.ts';
import { type CaseToSave, saveCases } from '../../../harness/spec/save.ts';
import { type SpecFolder, specFolder, withCases } from './spec-folder.ts';

const SAVED = 'fixtures/saved.yaml';
const pair = (name: string, a: string, b: string) => ({ name, operation: distance, input: { a, b } });
const save = ({ directory }: SpecFolder, ...cases: CaseToSave[]) => saveCases(loadSpec(directory), cases);

test("A case is saved with the contract's answer, escapes and repeats", () => {
  const folder = specFolder();
  const labelled = { ...pair('marks', 'e\u0301\u{1F4A9}', 'no'), rule: 'levenshtein', note: 'Swift said: 3' };
  expect(save(folder, labelled, pair('long', `${'ab'.repeat(300)}c`, ''))).toBe(folder.path(SAVED));
  expect(folder.read(SAVED).split('\n').slice(2)).toEqual([
    'cases:',
    '  - name: marks',
    '    rule: levenshtein',
    '    note: "Swift said: 3"',
    '    a: "e\\u0301\\U0001F4A9"',
    '    b: "no"',
    '    distance: 2',
    '  - name: long',
    '    a: {join: [{repeat: ab, times: 300}, c]}',
    '    b: ""',
    '    error: inputLimit',
    '',
  ]);
});

test('Cases that are there already, either way round, are skipped', () => {
  const folder = withCases('name: old, a: x, b: y, distance: 1');
  save(folder, pair('swapped', 'y', 'x'));
  expect(existsSync(folder.path(SAVED))).toBe(false);
  const spec = loadSpec(folder.directory);
  saveCases(spec, [pair('new', 'p', 'q'), pair('twin', 'q', 'p')]);
  saveCases(spec, [pair('again', 'p', 'q')]);
  expect(folder.written().map(({ name }) => name)).toEqual(['old', 'new']);
});

test('Names are made unique, and kept to one line', () => {
  const folder = withCases('name: bug, a: x, b: y, distance: 1');
  save(folder, pair('bug', 'a', ''), pair('bug', 'b', ''), pair('two\nlines', 'c', ''), pair('', 'd', ''));
  expect(folder.written().map(({ name }) => name)).toEqual(['bug', 'bug-2', 'bug-3', 'two lines', 'saved']);
});

const OLD = '{name: old, a: x, b: x, distance: 0}';

test.each([
  `# Ours\ncases:\n  - ${OLD} # why\n# The end`,
  `cases:\n- ${OLD}\n`,
  `\uFEFFcases:\r\n    - ${OLD}\r\n`,
  `cases: &all # note\n   - ${OLD}\n`,
  `cases: [${OLD}]\n`,
  `{cases: [${OLD}]}`,
  `cases:\n  - ${OLD}\nanchors:\n  - &x y\n`,
  `cases:\n  - ${OLD}\n...\n`,
  `cases:\n  - ${OLD}\n---\n`,
  `cases:\n  - ${OLD}\n---\ncases:\n`,
  'cases:\n  - name: old\n    b: "x\\n"\n    distance: 0\n    a: |\n      x\n',
])('Saving only appends to %j', (source) => {
  const folder = specFolder({ [SAVED]: source });
  save(folder, pair('new', 'p', 'q'));
  expect(folder.read(SAVED).slice(0, source.length)).toBe(source);
  expect(folder.written().map(({ name }) => name)).toEqual(['old', 'new']);
});

test.each(['', '# Nothing yet'])('A file of %j takes its first case', (source) => {
  const folder = specFolder({ [SAVED]: source });
  save(folder, pair('new', 'p', 'q'));
  expect(folder.written()).toMatchObject([{ name: 'new' }]);
});

test('Any text comes back as it was saved', () => {
  const awkward = fc.constantFrom(
    ...'\0\t\n\r "\'\\#&*!|>%@`{}[],:-?~\x7F\x85\xA0\u2028\uFEFF\uFFFF',
    '\uD800',
    '\uDC00',
    'null',
    '<<',
  );
  const piece = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 2 }), fc.string({ maxLength: 2 }));
  const run = fc.tuple(piece, fc.constantFrom(1, 1, 1, 30)).map(([unit, times]) => unit.repeat(times));
  const texts = fc
    .sample(fc.array(run, { maxLength: 5 }), { seed: 1, numRuns: 1000 })
    .map((runs) => runs.join(''));
  const cases = texts.map((text, index) => ({ ...pair(text, text, `#${index}`), note: text }));
  const folder = specFolder();
  save(folder, ...cases);
  expect(folder.written().map(({ input }) => input)).toEqual(cases.map(({ input }) => input));
});

test('A case of any operation comes back as it was saved', () => {
  const fixtures = loadSpec().fixtures.filter(({ location, isSwapped }) => location && !isSwapped);
  const folder = specFolder();
  save(folder, ...fixtures);
  expect(folder.written().map(requestLine)).toEqual(fixtures.map(requestLine));
});
