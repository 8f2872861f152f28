import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Connection } from '../../../../harness/places/connection.ts';
import { folderWith } from '../../../scratch.ts';
import { ask, distances, problemsOf } from '../ask.ts';
import { build } from './build.ts';

const SUM = '(a, b) => a.length + b.length';
const fileWith = (name: string, source: string) => join(folderWith({ [name]: source }), name);

test.each<[string, string, Record<string, string>]>([
  [
    'TypeScript with no package.json',
    'a.ts',
    {
      'a.ts': `import { Unit } from './b'; export const distance = (a: string, b: string) => (a + b).length * Unit.One`,
      'b.ts': 'export enum Unit { One = 1 }',
    },
  ],
  ['a default export with no package.json', 'a.ts', { 'a.ts': `export default ${SUM}` }],
  [
    'an ES module that awaits',
    'a.ts',
    { 'package.json': '{"type":"module"}', 'a.ts': `export default await (${SUM})` },
  ],
  ['ES syntax in a .js file', 'a.js', { 'a.js': `export const distance = ${SUM}; export default () => 0` }],
  ['a CommonJS function', 'a.cjs', { 'a.cjs': `module.exports = ${SUM}` }],
  [
    'a CommonJS method',
    'a.js#get',
    { 'a.js': `const it = { sum: ${SUM}, get(a, b) { return this.sum(a, b) } }; module.exports = it` },
  ],
  [
    'a named export in a folder with # in its name',
    'c#/a.mts#gap',
    { 'c#/a.mts': `export const gap = ${SUM}` },
  ],
  ['a function that counts its arguments', 'a.mjs', { 'a.mjs': 'export default (...all) => all.length + 1' }],
  [
    'code that prints and keeps a timer',
    'a.mjs',
    {
      'a.mjs': `setInterval(() => {}, 1000); export default () => { console.log('9'.repeat(1e6)); return 3 }`,
    },
  ],
])('%s is checked as it is', async (_, reference, files) => {
  expect(await distances(await build(join(folderWith(files), reference)), ['ab', 'c'])).toEqual(['3']);
});

test.each(['leven', 'fastest-levenshtein'])(
  'the package %s is found from the current folder',
  async (name) => {
    const target = await build(name);
    expect(target.files).toEqual([expect.stringContaining(`node_modules/${name}/`)]);
    expect(await distances(target, ['kitten', 'sitting'], ['💩', 'x'])).toEqual(['3', '2']);
  },
);

/** The answer for each expression, in turn. */
async function answersOf(statement: 'return' | 'throw', expressions: string[]) {
  const source = `const own = (fields) => Object.assign(new RangeError('too\\nlong'), fields);
    export default (a) => { ${statement} [${expressions.map((expression) => `() => (${expression})`)}][a]() }`;
  const pairs = expressions.map((_, index): [string, string] => [String(index), '']);
  return distances(await build(fileWith('a.mjs', source)), ...pairs);
}

test('a result that is not a number never passes as one', async () => {
  const results = [`'3'`, '3n', '[3]', `'error workLimit'`, 'undefined', 'Promise.resolve([])', 'NaN'];
  expect(await answersOf('return', results)).toEqual([
    "the string '3'",
    'the bigint 3n',
    'the object [ 3 ]',
    "the string 'error workLimit'",
    'undefined',
    'the object []',
    'NaN',
  ]);
});

test('an error is named by its kind, its code, its own name or its message', async () => {
  const errors = [
    `own({ kind: 'k', code: 'c' })`,
    `own({ code: 7, name: 'N' })`,
    `own({ name: 'N' })`,
    'own({})',
    `'text'`,
    'null',
  ];
  expect(await answersOf('throw', errors)).toEqual([
    'error k',
    'error 7',
    'error N',
    'error too long',
    'error text',
    'error null',
  ]);
});

test.each(['a.ts', 'a.mts'])('a syntax error in %s is reported at its line', async (name) => {
  const file = fileWith(name, '\nexport const = 1');
  expect(await problemsOf(build(file))).toEqual([
    { message: 'Expected identifier but found "="', location: { file, line: 2 } },
  ]);
});

test('an import that is not installed cannot be checked', async () => {
  const file = fileWith('a.ts', `export { distance } from 'not-installed'`);
  expect(await problemsOf(build(file))).toEqual([
    {
      message:
        "The code needs 'not-installed', which cannot be found. Install or build it, or give it a path in the file's tsconfig.",
      location: { file, line: 1 },
    },
  ]);
});

test.each(['nothing.ts', './src/nothing.ts'])('%s, which is not there, is named', async (name) => {
  expect(await problemsOf(build(name))).toEqual([
    { message: `There is no file ${name}, and no such package is installed here.` },
  ]);
});

test.each([
  [
    { 'Search.vue': '<script>function distance(a, b) {}</script>' },
    'Search.vue is not JavaScript or TypeScript.',
  ],
  [{ 'a.ts': '', 'package.json': '{ "name": "a", }' }, 'package.json: JSON does not support trailing commas'],
])('%j is refused for what it is', async (files, message) => {
  await expect(build(join(folderWith(files), Object.keys(files)[0]))).rejects.toThrow(message);
});

test('top-level code that throws stops the target, at its line', async () => {
  const file = fileWith('a.ts', `type A = 1;\nexport default ${SUM};\nthrow new Error('self-test failed');`);
  const target = await build(file);
  const { greeting, status, log } = await ask(target.start(), 'distance');
  expect([greeting, status]).toEqual(['', 'exit status 1']);
  expect(log).toMatch(/\nError: self-test failed\n( +at .*a\.ts:.*\n)+\s*$/);
  expect(target.locate?.(log)).toEqual({ file, line: 3 });
});

test("the probe gives Node's view, whatever their code patches", async () => {
  const target = await build(
    fileWith('a.mjs', `String.prototype.normalize = () => ''; export default ${SUM}`),
  );
  const { answers } = await ask(
    (await target.probe?.()) as Connection,
    'probe',
    ['\u00E9\uD800', 'e\u0301\uFFFD'],
    ['a\r\nA', ''],
  );
  expect(answers).toEqual(['1\t0 1\t0 1', '0\t0 1 2\t']);
});
