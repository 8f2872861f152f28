import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadContract } from '../../../../harness/contract/load.ts';
import { packagePath } from '../../../../harness/package-root.ts';
import { editorSchemas } from '../../../../harness/spec/documents/schemas.ts';
import { fixtureFiles } from '../../../../harness/spec/fixtures/files.ts';
import { CONTRACT, cases } from '../spec-folder.ts';

const [isContract, isFixtures] = Object.values(editorSchemas(loadContract(), '')).map((schema) => {
  const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(schema));
  // As an editor reads YAML: with numbers, booleans and null.
  return (source: string) => validate(parse(source, { merge: true }));
});

test('The schemas accept the shipped spec', () => {
  expect(isContract(readFileSync(packagePath('spec', 'contract.yaml'), 'utf8'))).toBe(true);
  const files = fixtureFiles(packagePath('spec'), []);
  expect(files.filter((file) => isFixtures(readFileSync(file, 'utf8')))).toEqual(files);
});

test('The schemas accept what people type', () => {
  expect(isContract(CONTRACT.replace('0300..0344', '0301, 1E00, 036F'))).toBe(true);
  expect(
    isFixtures(cases('name: 1, a: 007, b: null, distance: "4"', 'name: n, a: true, b: 1.0, distance: 4')),
  ).toBe(true);
  expect(
    isFixtures(cases('name: n, text: 1, steps: {foldCase: no, foldWidth: false}, preprocessed: 1')),
  ).toBe(true);
  expect(['', 'cases:'].map(isFixtures)).toEqual([true, true]);
});

test.each([
  'name: n, a: x, b: x, distnace: 0',
  'name: n, a: x, b: x',
  'name: n, a: x, b: x, distance: -1',
  'name: n, a: x, b: x, distance: 0, error: workLimit',
  'name: n, a: x, b: x, distance: 0, rule: unheard-of',
  'name: n, a: {repeat: x}, b: x, distance: 0',
])('The fixtures schema rejects {%s}', (entry) => expect(isFixtures(cases(entry))).toBe(false));

test.each([
  ['512', '0'],
  ['17.0.0', '3.0.0'],
  ['Latin', 'Latn'],
])('The contract schema rejects %s as %s', (from, to) =>
  expect(isContract(CONTRACT.replace(from, to))).toBe(false),
);
