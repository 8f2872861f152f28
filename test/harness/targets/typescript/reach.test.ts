import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../scratch.ts';
import { answersTo, build, buildCalls } from './build.ts';

const APP = {
  'node_modules/clamp/index.js': 'module.exports = (n) => { if (n > 7777) return 7777; return n }',
  'fold.ts': `const KANA_START = 0x3040;
const SWAPS: Record<string, string> = { ß: 'ss' };
SWAPS['\\u00C6'] = 'ae';
export function fold(text: string) {
  const code = text.charCodeAt(0);
  if (text && code >= KANA_START && code <= 0x30ff) {
    return 'kana';
  }
  return SWAPS[text] ?? text.replace(/[\\u0300-\\u036f’]|x{12}|\\p{sc=Thai}|the /gu, '');
}
export function unused(text: string) { return text ? 'never' : 4444 }
`,
  'match.ts': `import clamp from 'clamp';
import { fold } from './fold';
const EMOJI = /🍕🍕/u;
export class Matcher {
  static readonly ways = { short: (a: string) => 1,
    other: (a: string) => a === 'zz' ? 2
      : 3 };
  title() { return 'Search ' + 5555 }
  private gap(a: string, b: string) {
    if (a.length > 1 << 8) {
      throw new Error('too long');
    } else if (EMOJI.test(a)) {
      return this.slow(a);
    }
    if (a === b) return Matcher.ways[a]?.(b);
    return clamp(fold(a).length);
  }
  slow(a: string) {
    return a.length;
  }
}
`,
};

const shown = ({ unreached }) => unreached.map(({ file, line }) => `${basename(file)}:${line}`);

test('literals and unreached branches are those of the code that the call reaches, over all processes', async () => {
  const program = await build(join(folderWith(APP), 'match.ts'), "a === '?' ? 0 : new Matcher().gap(a, b)");
  expect(program.literals).toEqual({
    numbers: [0x3040, 0, 0x30ff, 12, 256, 1, 8],
    texts: ['ß', 'ss', 'Æ', 'ae', 'kana', '’', 'x', 'the ', '🍕🍕', '?'],
    ranges: [
      [0x3040, 0x30ff],
      [0x300, 0x36f],
      [0xe01, 0xe3a],
      [0xe40, 0xe5b],
    ],
  });
  expect(await program.coverage()).toEqual({ unmeasured: expect.any(String) });
  await answersTo(program, 'distance|a|b');
  expect(shown(await program.coverage())).toEqual([
    'fold.ts:6',
    'fold.ts:7',
    'match.ts:11',
    'match.ts:13',
    'match.ts:15',
    'match.ts:18',
  ]);
  await answersTo(program, 'distance|あ|b', 'distance|🍕🍕|', 'distance|other|other');
  expect(shown(await program.coverage())).toEqual(['match.ts:6', 'match.ts:11']);
});

test.each([
  [
    'a.cjs',
    'function gap(a) {\n  if (a.length > 99)\n    return 0;\n  return 1;\n}\nexports.distance = (a) => gap(a);\nexports.other = (a) => a || 55;',
  ],
  [
    'a.js',
    '(function (root) { function gap(a) {\n  if (a.length > 99)\n    return 0;\n  return 1 }\nroot.exports = (a) => gap(a) })(module)',
  ],
  ['a.mjs', 'export default function (a) {\n  if (a.length > 99)\n    return 0;\n  return 1 }'],
])('an export of %s is followed too, until every branch has run', async (name, source) => {
  const program = await build(join(folderWith({ [name]: source }), name));
  expect(program.literals.numbers).toEqual([99, 0, 1]);
  await answersTo(program, 'distance|a|b');
  expect(shown(await program.coverage())).toEqual([`${name}:3`]);
  await answersTo(program, `distance|${'a'.repeat(100)}|b`);
  expect(await program.coverage()).toEqual({ unreached: [] });
});

test('a call is placed at its function, in whichever file that is', async () => {
  const folder = folderWith(APP);
  const { calls } = await buildCalls(join(folder, 'match.ts'), { fold: 'fold(text).trim()' });
  expect(calls).toEqual({
    fold: { expression: 'fold(text).trim()', location: { file: join(folder, 'fold.ts'), line: 4 } },
  });
});
