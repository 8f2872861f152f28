import { execa } from 'execa';
import fc from 'fast-check';
import { quote } from 'shlex';
import { expect, test } from 'vitest';
import { codePoints, glyphs } from '../../../harness/reports/wording/characters.ts';
import { inert, inertCommand } from '../../../harness/reports/wording/inert.ts';
import { visible } from '../../../harness/text/visible.ts';
import { clip } from '../../../harness/text/words.ts';
import { UNSAFE } from './results.ts';

const FAMILY = '\u{1F468}\u200D\u{1F469}\u200D\u{1F467}';

test.each([
  ['nothing', [], '(empty)', ''],
  ['a space', ['a', ' '], 'a␣', 'U+0061 | U+0020'],
  ['CR LF', ['\r\n'], '\\u{D}\\u{A}', 'U+000D U+000A'],
  ['a mark with no base', ['\u0301'], '◌\u0301', 'U+0301'],
  ['a lone surrogate', ['\uD800'], '\\u{D800}', 'U+D800'],
  ['a joined emoji', [FAMILY], FAMILY, 'U+1F468 U+200D U+1F469 U+200D U+1F467'],
  ['a stray joiner', ['a\u200D'], 'a\\u{200D}', 'U+0061 U+200D'],
  ['a repeat', [...'a'.repeat(257), 'b'], 'a × 257 b', 'U+0061 × 257 | U+0062'],
  ['a repeated pair', [...'ab'.repeat(128)], '(ab) × 128', '(U+0061 | U+0062) × 128'],
  ['thousands of marks', [`a${'\u0301'.repeat(8191)}`], `a${'\u0301'.repeat(4)}…`, 'U+0061 U+0301 × 8,191'],
])('%s is shown as characters and as code points', (_, characters, shown, numbers) => {
  expect([glyphs(characters), codePoints(characters)]).toEqual([shown, numbers]);
});

test('any UTF-16 comes out as one safe line, however it is cut', () => {
  const unit = fc.oneof(
    fc.nat(0xffff).map(String.fromCharCode),
    fc.constantFrom('\u{1F600}', '\u202E', '\u200D'),
  );
  const text = fc.string({ unit, size: 'medium' });
  const isSafe = (line: string) => !UNSAFE.test(line) && !line.includes('\n');
  fc.assert(
    fc.property(text, (raw) =>
      [visible(raw), clip(visible(raw), 9), glyphs([raw]), glyphs([...raw])].every(isSafe),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['a ##[error]b ###[x', 'a ##\\u{5B}error]b ###\\u{5B}x'],
  ['  ::error::a', '  \\u{3A}:error::a'],
  [':::a', '\\u{3A}::a'],
  ['std::min #[a]', 'std::min #[a]'],
])('the line %j is no workflow command', (line, expected) => {
  expect(inert(line)).toBe(expected);
});

test('a command that is made inert gives the shell the same words', async () => {
  const text = "##[error]'##[";
  const command = inertCommand(`printf %s ${quote(text)}`);
  expect(inert(command)).toBe(command);
  expect((await execa('sh', ['-c', command])).stdout).toBe(text);
});
