import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildCommand } from '../../../harness/targets/command/index.ts';
import { folderWith } from '../../scratch.ts';
import { built } from './swift/built.ts';
import { answersTo, build } from './typescript/build.ts';

const typescript = (code) => build(join(folderWith({ 'match.ts': code }), 'match.ts'));
const swift = (code) => built([folderWith({ 'Match.swift': code })]);

describe.each([
  [
    'TypeScript',
    () =>
      typescript(`const LIMIT = process.argv.length > 0 ? 3 : 3;
        export function distance(a, b) {
          if (/[😀é]/u.test(a)) return 7;
          return a.length > LIMIT ? 8 : 9;
        }`),
  ],
  [
    'Swift',
    () =>
      swift(`func distance(_ a: String, _ b: String) -> Int {
          if a.contains("😀") { return 7 }
          return a.count > 3 ? 8 : 9
        }`),
  ],
])('%s', (_, program) => {
  test('says which cases ran each branch since it was last asked, and answers as written', async () => {
    const requests = ['a', '😀', 'longer', 'b'].map((text) => `distance|${text}|`);
    const lines = await answersTo(await program(), ...requests, 'branches', requests[1], 'branches');
    expect(lines.slice(0, 4)).toEqual(['9', '7', '8', '9']);
    const [first, second] = [lines[4], lines[6]].map((line) => JSON.parse(line));
    expect(first.cases).toBe(4);
    expect(Object.values(first.branches)).toEqual(expect.arrayContaining([[1], [2]]));
    expect(second.cases).toBe(1);
    expect(new Set(Object.values(second.branches).flat())).toEqual(new Set([0]));
  });
});

test('a marked condition keeps its value, and is worked out once', async () => {
  const program = await typescript(`let calls = 0;
    const next = () => calls++;
    export async function distance(a, b) {
      calls = 0;
      const kept = (0 ?? 5) + (a.length || 10) + (b.length && 100) + ((await a) ? 0 : 1000);
      do next(); while ((next(), calls < 5));
      next() && next() || next();
      return kept + 10_000 * calls;
    }`);
  expect(await answersTo(program, 'distance||', 'distance|abc|x')).toEqual(['81010', '80103']);
});

test('a crash within a marked condition names its own line', async () => {
  const program = await typescript(`export function distance(a, b) {
      setImmediate(() => {
        if (a && b && a !== b &&
          a.missing.length > 0 &&
          b.length > 0 &&
          b.length < 9 &&
          b !== 'a text that is long enough to hold a column that the marks have moved') console.log(a);
      });
      return new Promise(() => setTimeout(() => {}, 1000));
    }`);
  await expect(answersTo(program, 'distance|a|b')).rejects.toThrow(/match\.ts:4\b/);
});

test('the text of a marked function still runs in another context', async () => {
  const program = await typescript(`import { runInNewContext } from 'node:vm';
    function core(a, b) { return a === b ? 0 : 1; }
    export const distance = (a, b) => runInNewContext(\`(\${core})\`)(a, b);`);
  expect(await answersTo(program, 'distance|a|a', 'distance|a|b')).toEqual(['0', '1']);
});

test("a program's call cannot have a name that the protocol uses", () => {
  const calls = [{ operation: 'compare/tree', shape: 'text', expression: 'branches(text)' }];
  expect(() => buildCommand({ sources: ['cat'], calls })).toThrow(/cannot be named `branches`/);
});
