import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { folderWith } from '../../../scratch.ts';
import { ask, problemsOf } from '../ask.ts';
import { answersTo, build, buildCalls } from './build.ts';

const aliased = (folder, more = {}) => ({
  compilerOptions: { paths: { '@/*': [`./${folder}/*`] }, ...more },
});

/** A Vite app in a workspace. Each `@/name` says whose it is. */
const WORKSPACE = {
  'tsconfig.json': JSON.stringify(aliased('root')),
  'root/name.ts': "export const name = 'root'",
  'web/tsconfig.json':
    '{ "files": [], "references": [{ "path": "./tsconfig.node.json" }, { "path": "./tsconfig.app.json" }], } // Vite',
  'web/tsconfig.node.json': JSON.stringify({ ...aliased('../root'), include: ['vite.config.ts'] }),
  'web/tsconfig.app.json': '{ "extends": "./base.json", "include": ["src"] }',
  'web/base.json': JSON.stringify(aliased('src', { jsx: 'react-jsx', experimentalDecorators: true })),
  'web/src/name.ts': "export const name = 'web'; export { Props } from './types'",
  'web/src/types.ts': 'export interface Props {}',
  'web/src/words.txt': 'raw words',
  'web/src/Chart.vue': '<template/>',
  'web/src/Search.tsx': `import './search.css';
import { readFileSync } from 'node:fs';
import { useState } from 'not-installed';
import { name } from '@/name';
import { name as shared } from 'shared';
import Chart from './Chart.vue';
import logo from './logo.svg';
import styles from '@/search.module.scss';
import words from './words.txt?raw';
const loud = (_owner, _key, { value }) => ({ value: (text) => value(text) + '!' });
class Service {
  @loud
  private static fold(text: string) { return text }
}
const facts = () => [name, shared, words, readFileSync(new URL('words.txt', import.meta.url), 'utf8'), import.meta.env.DEV, process.env.NODE_ENV];
const risky = (text: string) => { try { return text === 'rare' ? useState(0) : 0 } catch { return 0 } };
export default function Search() {
  return <img src={logo} className={styles.logo} alt={useState(Chart)} />;
}
`,
  'shared/package.json': '{ "name": "shared", "exports": "./index.ts", "sideEffects": false }',
  'shared/tsconfig.json': JSON.stringify(aliased('lib')),
  'shared/index.ts': "export * from '@/name.js'",
  'shared/lib/name.ts': "export const name = 'shared'",
  'node_modules/.keep': '',
};

test('a component loads as its own bundler would load it, and no file changes', async () => {
  const folder = folderWith(WORKSPACE);
  symlinkSync('../shared', join(folder, 'node_modules/shared'));
  const file = join(folder, 'web/src/Search.tsx');
  const program = await buildCalls(file, { facts: '[Service.fold(text), ...facts()]', risky: 'risky(text)' });
  expect(await answersTo(program, 'facts|a')).toEqual([
    '["a!","web","shared","raw words","raw words",false,"production"]',
  ]);
  expect(program.notes).toEqual([
    'Imports that cannot be loaded here were left out: ./Chart.vue, not-installed, react/jsx-runtime.',
  ]);
  for (const [name, content] of Object.entries(WORKSPACE))
    expect(readFileSync(join(folder, name), 'utf8')).toBe(content);

  // Not even a `catch` lets an import that was left out shape an answer.
  const { status, log } = await ask(program.start(), 'risky', ['rare', '']);
  expect([status, program.locate(log)]).toEqual(['exit status 1', { file, line: 16 }]);
  expect(log).toContain("The call needs 'not-installed'");
});

const fileWith = (source, name = 'a.ts', others = {}) =>
  join(folderWith({ [name]: source, ...others }), name);

test.each([
  ["\nimport 'polyfill';", 2, "The code needs 'polyfill', which cannot be found."],
  ["\nimport make from 'absent'; make();", 2, "The code needs 'absent', which cannot be found."],
  ["\nrequire('absent');", 2, "Cannot find module 'absent'"],
  ['\n\nwindow.scrollTo(0, 0);', 3, 'window is not defined, since the code runs in Node.'],
])('%j cannot be checked', async (start, line, message) => {
  const file = fileWith(`${start}\nexport const distance = () => 0`);
  expect(await problemsOf(build(file))).toEqual([
    { message: expect.stringContaining(message), location: { file, line } },
  ]);
});

test('a script with no exports keeps its sloppy mode, and its one `distance` is found', async () => {
  const file = fileWith('\nfunction distance(a, b) { total = a.length + b.length; return total }', 'a.js');
  const program = await build(file);
  expect(await answersTo(program, 'distance|ab|c')).toEqual(['3']);
  expect(program.calls).toEqual({ distance: { expression: 'distance(a, b)', location: { file, line: 2 } } });
});

test.each([
  'export default class Fuzzy { static distance(a, b) { return 3 } }',
  'function distance(a, b) { return 3 }\nexport default distance',
  'function distance(a, b) { return 3 }\nconst edits = (a, b) => distance([...a], [...b])\nexport default edits',
  "export * from 'absent'; export const distance = () => 3",
])('%j needs no call', async (source) => {
  expect(await answersTo(await build(fileWith(source)), 'distance|a|b')).toEqual(['3']);
});

test.each(['Object.values(table)', '({ ...table })', "'x' in table"])(
  'an import that was left out is no empty table to %s',
  async (use) => {
    const file = fileWith(`import * as table from './accents.yaml';\nexport const distance = () => +${use}`);
    await expect(build(file)).rejects.toThrow("The code needs './accents.yaml'");
  },
);

test('the record says how what ran may differ from what the site ships', async () => {
  const file = fileWith(
    `import { gap } from 'twin';
     import { fast } from './lib/fast.js';
     const MOST = import.meta.env.VITE_MOST ?? 2, API = import.meta.env.VITE_API;
     export const distance = () => (import.meta.env.DEV || process.env.QUICK ? 0 : gap + fast + MOST);`,
    'a.ts',
    {
      'lib/fast.js': "try { exports.fast = require('./native.js') } catch { exports.fast = 0 }",
      'native.js': 'module.exports = 100',
      'node_modules/twin/package.json':
        '{ "name": "twin", "exports": { "browser": "./b.js", "default": "./n.js" } }',
      'node_modules/twin/n.js': 'exports.gap = 1',
    },
  );
  const program = await build(file);
  expect(await answersTo(program, 'distance|a|b')).toEqual(['3']);
  expect(program.notes).toEqual([
    expect.stringMatching(/fallback.*: \.\/native\.js\.$/),
    expect.stringMatching(/for browsers.*: twin\.$/),
    expect.stringMatching(/environment.*: QUICK, VITE_MOST\.$/),
  ]);
});

const SUM = '(a: string, b: string) { return a.length + b.length }';

test.each<[string, string | undefined, string, string[]]>([
  [
    `function levenshtein${SUM}\nfunction title${SUM}`,
    undefined,
    'It has no function `distance`, and no default one.',
    ['levenshtein(a, b)'],
  ],
  [
    `export default class Fuzzy { distance${SUM} }`,
    undefined,
    'Its default export is a class, not a function.',
    ['new Fuzzy().distance(a, b)'],
  ],
  [
    `function distance${SUM}\nexport default function Search() {}`,
    undefined,
    'Its default export gives no number',
    ['distance(a, b)'],
  ],
  [
    `export { distance } from 'other';\nclass Fuzzy { static #distance${SUM} }`,
    undefined,
    'and has a `distance` of its own',
    ['Fuzzy.#distance(a, b)', 'distance(a, b)'],
  ],
  [
    `class A { constructor(private store) {} private lev${SUM} }
     class B { constructor(n) {} editDistance = (a: string[], b: string[]) => a.length + b.length }
     const shared = new B(1);
     const tools = { text: { levenshtein${SUM} } } as const;
     namespace N { export function damerau${SUM} }
     const geoDistance = (x: number, y: number) => x - y;`,
    undefined,
    'It has no function',
    [
      'A.prototype.lev(a, b)',
      'shared.editDistance([...a], [...b])',
      'tools.text.levenshtein(a, b)',
      'N.damerau(a, b)',
    ],
  ],
  [
    `function levenshtein${SUM}`,
    'a ? levenshtein(a, b) : levenstein(a, b)',
    'the top of this file has no `levenstein`.',
    ['levenshtein(a, b)'],
  ],
  [`class Fuzzy { gap${SUM} }`, 'Fuzzy.gap(a, b)', 'is not a function.', ['new Fuzzy().gap(a, b)']],
  [
    `class Fuzzy { gap${SUM} }`,
    'Fuzzy().gap(a, b)',
    "cannot be invoked without 'new'",
    ['new Fuzzy().gap(a, b)'],
  ],
  [`class Fuzzy { gap${SUM} }`, 'Fuzzy.shared.gap(a, b)', "(reading 'gap')", ['new Fuzzy().gap(a, b)']],
  [`class Fuzzy { #gap${SUM} }`, 'Fuzzy.#gap(a, b)', 'cannot be made', ['new Fuzzy().#gap(a, b)']],
  [
    `class Fuzzy { #gap${SUM} }`,
    'new Fuzzy().#gaps(a, b)',
    'no one class here declares #gaps.',
    ['new Fuzzy().#gap(a, b)'],
  ],
  [`function gap${SUM}`, 'gap', 'must use both texts', ['gap(a, b)']],
  [`function gap${SUM}`, 'gap(a, a)', 'must use both texts', ['gap(a, b)']],
  [
    `import { useState } from 'absent';\nfunction lev${SUM}\nexport default function Search() { useState() }`,
    undefined,
    'Its default export gives no number',
    ['lev(a, b)'],
  ],
  ...['\n', '; '].map((gap) => [
    `function distance${SUM}${gap}export default (a, b) => 1`,
    undefined,
    'a `distance` that is another function',
    ['distance(a, b)'],
  ]),
  ['', 'gap(a, b', 'is not one TypeScript expression', []],
])(
  'in %j, the call %s is refused, and each command that is proposed works',
  async (source, call, cause, expressions) => {
    const file = fileWith(source, 'a.ts', { 'node_modules/other/index.js': 'exports.distance = () => 3' });
    const [{ message }, ...others] = await problemsOf(build(file, call));
    expect([message, others]).toEqual([expect.stringContaining(cause), []]);
    const commands = (message.match(/^ {2}.*/gm) ?? []).map((line) => split(line).slice(1));
    expect(commands.sort()).toEqual(
      expressions.map((each) => ['check', '--ts', file, '--ts-call', each]).sort(),
    );
    const program = await buildCalls(file, { ...expressions });
    expect(await answersTo(program, ...expressions.map((_, index) => `${index}|ab|c`))).toEqual(
      expressions.map(() => '3'),
    );
  },
);

test('a missing export, and a function that is out of reach, are named', async () => {
  const file = fileWith(`export function useSearch() {\n  function levenshtein${SUM} }`);
  expect(await problemsOf(build(`${file}#levenshtein`))).toEqual([
    {
      message: `It exports no function \`levenshtein\`.\n${file}:2\n  \`levenshtein\` is out of reach from the top of the file. Call what uses it.`,
      location: { file },
    },
  ]);
});

test('in a folder, the functions that look like an edit distance are found', async () => {
  const folder = folderWith({
    'lib/text.ts':
      '\nconst near = (s, t, limit: number) => { for (const x of s) for (const y of t) Math.min(x, y) }',
    'lib/map.ts': 'function distance(from: Point, to: Point) {}\nfunction levenshtein(a, b, costs: Costs) {}',
    'dist/text.js': 'function levenshtein(a, b) {}',
  });
  const file = join(folder, 'lib/text.ts');
  const [{ message }, ...others] = await problemsOf(build(folder));
  expect([message.split('\n'), others]).toEqual([
    [
      `${folder} is a folder, and one file is needed. These functions in it look like an edit distance:`,
      `${file}:2`,
      expect.stringContaining(` check --ts '${file}' --ts-call 'near(a, b, max)'`),
    ],
    [],
  ]);
});

test('a long list says what it leaves out, and a cut-off with a default is given `max`', async () => {
  const functions = Array.from({ length: 10 }, (_, index) => `function leven${index}(a, b, limit = 2) {}`);
  const [{ message }] = await problemsOf(build(folderWith({ 'a.ts': functions.join('\n') })));
  expect(message).toMatch(/'leven7\(a, b, max\)'\n… 2 more functions$/);
});
