import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/package-root.ts';
import { catalogue } from '../../mutants/catalogue/index.ts';
import { judgeCatalogued, judgeMechanical } from '../../mutants/judge.ts';
import { mutantsOf } from '../../mutants/mechanical.ts';
import { applyEdits } from '../../mutants/mutant.ts';
import { failing, failure, result } from '../harness/reports/results.ts';

const SURVIVED = result();
const CAUGHT = failing(failure());
const UNCHECKED = result({ verdict: 'error', errors: [{ message: 'too slow' }] });

test('every mutant in the catalogue still applies, and differs from its base and from the others', () => {
  const sources = catalogue.flatMap((mutant) => {
    const base = readFileSync(packagePath(mutant.file), 'utf8');
    return [base, applyEdits(base, mutant)];
  });
  expect(new Set(sources).size).toBe(catalogue.length + new Set(catalogue.map(({ file }) => file)).size);
  expect(new Set(catalogue.map(({ name }) => name)).size).toBe(catalogue.length);
});

test('an edit that does not match exactly once is an error', () => {
  expect(() => applyEdits('a a', { name: 'm', file: 'f', edits: [['a', 'b']] })).toThrow(
    'm: f has 2 of "a", not 1',
  );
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
