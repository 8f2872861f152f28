import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../harness/check/check.ts';
import { packagePath } from '../../../harness/package-root.ts';
import { folderWith } from '../../scratch.ts';
import { optionsFor } from './options.ts';
import { CUBIC, STYLES } from './styles.ts';

const EXAMPLE = readFileSync(packagePath('examples/edit-distance.swift'), 'utf8');
const SOME = ['fixtures', 'properties', 'laws', 'exhaustive/short'];

const checkSwift = (source, options = {}) =>
  check(
    optionsFor({
      swift: [join(folderWith({ 'Fuzzy.swift': source }), 'Fuzzy.swift')],
      allowDrift: true,
      ...options,
    }),
  );

test.each(Object.entries({ 'two rows': EXAMPLE, ...STYLES }))(
  'a correct implementation with %s passes every suite',
  async (_, source) => {
    const result = await checkSwift(source);
    expect(result).toMatchObject({ verdict: 'pass', failures: [], errors: [], waivers: ['--allow-drift'] });
    expect(result.cases).toBeGreaterThan(1_000_000);
  },
);

test('a correct cubic implementation is given time for the largest cases', async () => {
  expect(await checkSwift(CUBIC, { suites: ['fixtures'] })).toMatchObject({ verdict: 'pass', errors: [] });
});

test('drift fails by default, apart from the failures', async () => {
  // Every runtime finds these equal as strings, so this drifts whichever Unicode it has.
  const result = await checkSwift(STYLES['a == shortcut'], { suites: ['fixtures'], allowDrift: false });
  expect(result).toMatchObject({ verdict: 'fail', failures: [], waivers: [] });
  expect(result.drift.map(({ script }) => script)).toContain('a == b shortcut');
});

test("a user's own == does not make its bug into drift", async () => {
  const source = `${EXAMPLE}
extension Character {
  static func == (x: Character, y: Character) -> Bool { x.lowercased() == y.lowercased() }
}`;
  const { verdict, failures } = await checkSwift(source, { suites: SOME });
  expect(verdict).toBe('fail');
  expect(failures).toMatchObject([
    { kind: 'wrong-answer', cause: 'The answer is what folding case gives.', rule: 'no-folding' },
  ]);
});

test('a bug that shows only in a script that drifts stays a bug through shrinking', async () => {
  const buggy = EXAMPLE.replace(
    'return previous[right.count]',
    '$& + (a.unicodeScalars.contains("\\u{17D2}") ? 5 : 0)',
  );
  const { failures } = await checkSwift(buggy, { suites: ['unicode/conjuncts'] });
  expect(failures).toMatchObject([
    { kind: 'wrong-answer', inputs: ['\u17D2', 'a'], answers: { Swift: '6' } },
  ]);
});

test('a trap is shrunk, with its message', async () => {
  const { failures } = await checkSwift(EXAMPLE.replace('if left.isEmpty { return right.count }', ''), {
    suites: ['fixtures'],
  });
  expect(failures).toMatchObject([{ kind: 'crash', inputs: ['', 'a'], rule: 'empty-input' }]);
  expect(failures[0].details[0]).toContain('Range requires lowerBound <= upperBound');
});

test('top-level code that stops is told as that, with its line and message', async () => {
  const result = await checkSwift(`${EXAMPLE}precondition(try! distance("a", "b") == 2, "my own test")\n`);
  expect(result).toMatchObject({
    verdict: 'fail',
    cases: 0,
    failures: [{ kind: 'startup', location: { line: EXAMPLE.split('\n').length } }],
  });
  expect(result.failures[0].details[1]).toContain('my own test');
});

test('a compile error is no verdict, whatever else was to be checked', async () => {
  const result = await checkSwift('func distance(', { ts: 'leven' });
  expect(result).toMatchObject({ verdict: 'error', failures: [], cases: 0 });
  expect(result.errors[0].location.line).toBe(1);
});

test('one run shows the contract, Swift and the web side by side', async () => {
  const { failures } = await checkSwift(EXAMPLE, { ts: 'leven', suites: ['fixtures'], limits: false });
  expect(failures).toMatchObject([
    { target: 'TypeScript', expected: '1', answers: { Swift: '1', TypeScript: '2' } },
  ]);
});
