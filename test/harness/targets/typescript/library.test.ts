import { join } from 'node:path';
import { expect, test } from 'vitest';
import { operations } from '../../../../harness/operations/index.ts';
import { packagePath } from '../../../../harness/package-root.ts';
import { bundleContent } from '../../../../harness/spec/bundles/file.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import { folderWith } from '../../../scratch.ts';
import { ask } from '../ask.ts';
import { answersTo, build, buildCalls } from './build.ts';

const LIBRARY = JSON.stringify(packagePath('ts-ref/library/index.ts'));
const EVERY = operations.map(({ name }) => name);
const fileWith = (source) => join(folderWith({ 'a.ts': source }), 'a.ts');

async function served(program) {
  const { greeting } = await ask(program.start(), 'distance');
  return { operations: greeting.split('\t').slice(2), hasProbe: 'probe' in program, notes: program.notes };
}

test.each([
  [`export * from ${LIBRARY}`, EVERY, false],
  [`export { distance } from ${LIBRARY}`, ['distance'], false],
  [`export * from ${LIBRARY}; export const preprocess = () => ''`, ['distance'], false],
  [`export * from ${LIBRARY}; export const distance = () => 0`, ['distance', 'branches'], true],
  [
    `import * as it from ${LIBRARY}; export const distance = (a, b) => it.distance(a, b)`,
    ['distance', 'branches'],
    true,
  ],
])('%s', async (source, operations, hasProbe) => {
  expect(await served(await build(fileWith(source)))).toEqual({ operations, hasProbe, notes: [] });
});

test('a bundled copy is served whole, but a function that a team adds to it keeps its probe', async () => {
  const file = fileWith(
    `${bundleContent('typescript', loadSpec())}\nexport const mine = (a, b) => distance(a, b);`,
  );
  expect(await served(await build(file))).toEqual({ operations: EVERY, hasProbe: false, notes: [] });
  expect(await served(await build(`${file}#mine`))).toEqual({
    operations: ['distance', 'branches'],
    hasProbe: true,
    notes: [],
  });
});

test('the library serves calls beside its own operations', async () => {
  const program = await buildCalls('ts-ref/library/index.ts', {
    distance: 'distance(a, b)',
    size: 'graphemes(text).length',
  });
  expect(await served(program)).toMatchObject({ operations: [...EVERY, 'size'], hasProbe: false });
  expect(await answersTo(program, 'size|e\u0301x', 'graphemes|x')).toEqual(['2', '1 [78]']);
});

const LOOK_ALIKE = `export class DistanceError extends Error {}
  export class SearchIndex {}
  export const distance = () => 0, distanceWithin = () => 0, graphemes = () => [], preprocess = () => ({});`;

test('a copy from before the metric could be chosen is checked for its distance, and says so', async () => {
  const parts = { 'distance-error.ts': '', 'search/search-index.ts': '', 'generated/contract.ts': '' };
  const file = join(folderWith({ 'index.ts': LOOK_ALIKE, ...parts }), 'index.ts');
  expect(await served(await build(file))).toEqual({
    operations: ['distance'],
    hasProbe: false,
    notes: [expect.stringContaining('an earlier version of the library, so only its distance was checked')],
  });
});

test("a team's file is not taken for the library because it has the same names", async () => {
  expect(await served(await build(fileWith(LOOK_ALIKE)))).toEqual({
    operations: ['distance', 'branches'],
    hasProbe: true,
    notes: [],
  });
});
