import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { afterChecks, declare, mutant } from '../../mutants/catalogue/example-ts.ts';
import { catalogue } from '../../mutants/catalogue/index.ts';
import { judgeCatalogued, judgeMechanical } from '../../mutants/judge.ts';
import { mutantsOf } from '../../mutants/mechanical.ts';
import { baseOf, changedLines, sourceOf } from '../../mutants/mutant.ts';
import { trial } from '../../mutants/trial.ts';
import { failing, failure, result } from '../harness/reports/results.ts';

const SURVIVED = result();
const CAUGHT = failing(failure());
const UNCHECKED = result({ verdict: 'error', errors: [{ message: 'too slow' }] });

test('every mutant in the catalogue still applies, and differs from its base and from the others', () => {
  const keyOf = (mutant) => `${mutant.variant?.name} ${sourceOf(mutant)}`;
  const bases = new Set(catalogue.map(baseOf).map(keyOf));
  expect(new Set([...bases, ...catalogue.map(keyOf)]).size).toBe(catalogue.length + bases.size);
  expect(new Set(catalogue.map(({ name }) => name)).size).toBe(catalogue.length);
});

test('an edit that does not match exactly once is an error', () => {
  expect(() => sourceOf(mutant('m', ['new Intl', ''], ["DistanceError('inputLimit')", '']))).toThrow(
    `m: examples/edit-distance.ts has 2 of "DistanceError('inputLimit')", not 1`,
  );
});

test('a pass counts as unreached only if it names a line that the mutant added or changed', () => {
  const edited = mutant(
    'm',
    afterChecks('  if (a === b)\n    return 1;'),
    ['= 512', '= 513'],
    declare('let x;'),
  );
  const lines = sourceOf(edited).split('\n');
  const changed = changedLines(edited);
  expect(changed.map((line) => lines[line - 1].trim())).toEqual([
    'const MAX_CHARACTERS = 513;',
    'let x;',
    'if (a === b)',
    'return 1;',
  ]);
  const naming = (line) => judgeCatalogued(edited, result({ unreached: [{ line }] }));
  expect(naming(changed[3])).toMatchObject({ label: 'unreached', isBad: false });
  expect(naming(changed[3] + 1)).toMatchObject({ label: 'SURVIVED', isBad: true });
});

test('operators, constants and statements are mutated, but not generics, strings or comments', () => {
  const source = 'func f(_ x: Array<UInt8>) {\n  n += x[0] < $1  // 1 + 1\n  let s = "2 + 2"\n}';
  expect(mutantsOf('A/F.swift', source).map(({ name }) => name)).toEqual([
    'F: n -= x[0] < $1  // 1 + 1',
    'F: n += x[1] < $1  // 1 + 1',
    'F: n += x[0] <= $1  // 1 + 1',
    'F: without n += x[0] < $1  // 1 + 1',
  ]);
});

test('in the catalogue, only a catch is good: not a survivor, a compile error or a stall', () => {
  const outcomes = [CAUGHT, SURVIVED, { ...UNCHECKED, targets: [] }, UNCHECKED];
  expect(outcomes.map((outcome) => judgeCatalogued({ needsLength: true }, outcome).isBad)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a mechanical survivor must be listed as equivalent, and one so listed must survive', () => {
  expect(judgeMechanical(SURVIVED).label).toBe('SURVIVED');
  expect(judgeMechanical(SURVIVED, 'only slower').isBad).toBe(false);
  expect(judgeMechanical(CAUGHT, 'only slower').label).toBe('NOT EQUIVALENT');
});

test.each([
  'one unit a character in long kana and Han',
  'splits cached in a plain object',
  'few mismatches in long texts are substitutions',
  'unrestricted Damerau',
])('generated cases alone catch: %s', async (name) => {
  const folder = mkdtempSync(join(tmpdir(), 'edit-parity-mutant-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const found = catalogue.find((mutant) => mutant.name === name);
  expect(judgeCatalogued(found, await trial(found, folder, { fixtures: false })).label).toBe('caught');
});
