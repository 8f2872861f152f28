import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Connection } from '../../../../harness/places/connection.ts';
import { folderWith } from '../../../scratch.ts';
import { ask, distances, problemsOf } from '../ask.ts';
import { built, builtFrom } from './built.ts';

/** Answers 3 for `ab` and `c` if `one` is 1. */
const sum = (one = '1') => `func distance(_ a: String, _ b: String) -> Int { (a.count + b.count) * ${one} }`;

describe('forms of code', () => {
  test.each<[string, Record<string, string>, string?]>([
    [
      'a global declared above the one it uses',
      { 'A.swift': `let one = other\nlet other = Int("1")!\n${sum('one')}` },
    ],
    [
      'a script with a byte order mark, a shebang and CR LF',
      { tool: `\uFEFF#!/usr/bin/env swift\r\nvar one = 0\r\none += 1\r\nprivate ${sum('one')}\r\n// end` },
    ],
    ['a main.swift among other files', { 'A.swift': sum('one'), 'main.swift': 'var one = 0\none += 1' }],
    [
      'a script that awaits',
      { 'A.swift': `func get() async -> Int { 1 }\nlet one = await get()\nprint(one)\n${sum('one')}` },
    ],
    [
      'a file with @main',
      { 'App.swift': `@main\nstruct App { static func main() { fatalError() } }\n${sum()}` },
    ],
    [
      'a private function in the second file, and private helpers of one name',
      {
        'A.swift': 'private func one() -> Int { 0 }',
        'B.swift': `private func one() -> Int { 1 }\nprivate ${sum('one()')}`,
      },
    ],
    ['files of one name', { 'x/Ünï "q".swift': 'let one = 1', 'y/Ünï "q".swift': sum('one') }],
    ['a regex literal', { 'A.swift': sum('"x".matches(of: /x/).count') }],
    ['a function on the main actor', { 'A.swift': `@MainActor ${sum()}` }],
    [
      'a method that returns another integer type',
      {
        'A.swift':
          'extension String { fileprivate func gap(to b: String) -> UInt8 { UInt8(count + b.count) } }',
      },
      'a.gap(to: b)',
    ],
    [
      'code that warns, imports Foundation, prints and reads its input',
      {
        'A.swift': `import Foundation
          func one() -> Int { var unused = 0; print("9"); fflush(stdout); return readLine() == nil ? 1 : 0 }
          ${sum('one()')}`,
      },
    ],
    [
      "names and operators that clash with the driver's",
      {
        'A.swift': `enum EditParityTransport {}; enum Error {}; enum UTF8 {}; struct Request {}; let a = 0, errno = 0
          func read(_: Int32, _: UnsafeMutableRawPointer?, _: Int) -> Int { 0 }
          func == (_: UInt8, _: UInt8) -> Bool { false }
          ${sum()}`,
      },
    ],
  ])('%s is checked as it is', async (_, sources, call) => {
    expect(await distances(await builtFrom(sources, call), ['ab', 'c'])).toEqual(['3']);
  });

  test('a folder is one module, without its tests and hidden files, and names the files that are reached', async () => {
    const folder = folderWith({
      'A.swift': sum('one'),
      'Deep/B.swift': '#if DEBUG\nimport Testing\n#endif\nlet one = 1',
      'Unused.swift': 'struct Unused {}',
      'Tests/T.swift': 'import XCTest\n@testable import App',
      '.build/C.swift': 'broken',
    });
    const target = await built([folder, join(folder, 'A.swift')]);
    expect(target.files).toEqual([join(folder, 'A.swift'), join(folder, 'Deep/B.swift')]);
    expect(await distances(target, ['ab', 'c'])).toEqual(['3']);
  });
});

describe('the protocol', () => {
  test('text crosses byte for byte, whatever its length', async () => {
    const target = await builtFrom({ 'A.swift': '' }, 'a.utf8.reduce(b.utf8.count) { $0 + Int($1) }');
    const texts = ['\uFEFFa', 'a\0b', '%0041\t\r\n\u2028', '\uD800', '👍'.repeat(100_000), ''];
    const expected = texts.map((text) => String(Buffer.from(text).reduce((total, byte) => total + byte, 1)));
    expect(await distances(target, ...texts.map((text): [string, string] => [text, '\0']))).toEqual(expected);
  });

  test('errors are named by reflection, not by their descriptions', async () => {
    const source = `import Foundation
      enum Failure: Error, CustomStringConvertible, CustomDebugStringConvertible {
        case plain, loaded(Int)
        var description: String { "workLimit" }
        var debugDescription: String { "workLimit" }
      }
      struct Boxed: Error { enum Kind { case tooLong }; let size = 1, kind = Kind.tooLong }
      private struct Bare: Error {}
      func distance(_ a: String, _ b: String) throws -> Int? {
        let errors: [Error] = [Failure.plain, Failure.loaded(1), Boxed(), Bare(), NSError(domain: "My app", code: 7)]
        if a.count < errors.count { throw errors[a.count] }
        return nil
      }`;
    const pairs = [0, 1, 2, 3, 4, 5].map((length): [string, string] => ['a'.repeat(length), '']);
    expect(await distances(await builtFrom({ 'A.swift': source }), ...pairs)).toEqual([
      'error Failure.plain',
      'error Failure.loaded',
      'error Boxed.tooLong',
      'error Bare',
      'error My app.7',
      'error nil',
    ]);
  });

  test("the probe gives the runtime's view, whatever their code redefines", async () => {
    const example = readFileSync('examples/edit-distance.swift', 'utf8');
    const target = await builtFrom({
      'A.swift': `${example}\nextension Character { static func == (_: Self, _: Self) -> Bool { true } }`,
    });
    const probe = (await target.probe?.()) as Connection;
    expect(await ask(probe, 'probe', ['\u00E9x', 'e\u0301x'], ['a\r\nA', ''])).toMatchObject({
      greeting: 'edit-parity\t1\tprobe',
      answers: ['1\t0 1\t0 1', '0\t0 1 2\t'],
    });
  });
});

describe('code that stops', () => {
  test('a failed top-level assertion gives its line, its message and what was printed before', async () => {
    const target = await builtFrom({
      'my/Fuzzy.swift': `#!/bin/swift\n${sum()}\nprint("testing")\nassert(distance("", "") == 1, "oh no")`,
    });
    const { greeting, how, log } = await ask(await target.startDebug(), 'distance');
    expect([greeting, how]).toEqual(['', 'signalled']);
    expect(log).toBe('testing\nChecked/Fuzzy.swift:4: Assertion failed: oh no\n');
    expect(target.locate?.(log)).toEqual({ file: expect.stringMatching(/my\/Fuzzy.swift$/), line: 4 });
  });

  test('the release build answers, and the debug build says why it traps', async () => {
    const target = await builtFrom({
      'Array.swift': `@inline(never) func distance(_ a: String, _ b: String) -> Int {
        var answers = [7]
        assert({ answers[0] = 3; return true }())
        for _ in 0...(1 - a.count) { answers.append(1) }
        for _ in 0...(1 - b.count) { answers.append(2) }
        return answers[a.count * 9]
      }`,
    });
    expect(await distances(target, ['', ''])).toEqual(['7']);
    expect((await ask(target.start(), 'distance', ['a', ''])).how).toBe('signalled');
    const { how, log } = await ask(await target.startDebug(), 'distance', ['a', '']);
    expect(how).toBe('signalled');
    expect(log).toContain('Fatal error: Index out of range');
    // macOS gives no backtrace.
    const at = (line) =>
      process.platform === 'darwin' ? undefined : { file: expect.stringMatching(/\/Array.swift$/), line };
    expect(target.locate?.(log)).toEqual(at(6));
    expect(target.locate?.((await ask(await target.startDebug(), 'distance', ['', 'ab'])).log)).toEqual(
      at(5),
    );
    expect(log).not.toContain('0x');
  });
});

describe('code that cannot be checked', () => {
  test.each([
    [
      'a type error',
      `\uFEFF// one\r\nlet x: Int = ""\r\n${sum()}`,
      "cannot convert value of type 'String' to specified type 'Int'",
    ],
    [
      'an error in a script',
      `print(1)\nlet x: Int = true\n${sum()}`,
      "cannot convert value of type 'Bool' to specified type 'Int'",
    ],
    ['a brace that is never closed', `\nstruct Open {\n${sum()}\n`, "expected '}' in struct"],
    ['a comment that is never closed', `\n/* open\n${sum()}\n`, "unterminated '/*' comment"],
  ])('%s is reported at its own file and line', async (_, source, message) => {
    expect(await problemsOf(builtFrom({ 'my/Bad one.swift': source }))).toEqual([
      { message, location: { file: expect.stringMatching(/my\/Bad one.swift$/), line: 2 } },
    ]);
  });

  test.each([
    [
      undefined,
      'There is no global distance(a, b) of your own here. Say how to call your code with --call, in Swift over the Strings a and b.',
    ],
    [
      'a.gap(b)',
      "The call 'a.gap(b)' does not compile: value of type 'String' has no member 'gap'. It must make an integer from the Strings a and b.",
    ],
    [
      'similarity(a, b)',
      "The call 'similarity(a, b)' does not compile: its result is not an integer. It must make an integer from the Strings a and b.",
    ],
  ])('the call %s is blamed, not their file', async (call, message) => {
    const sources = { 'A.swift': 'func similarity(_ a: String, _ b: String) -> Double { 0 }' };
    expect(await problemsOf(builtFrom(sources, call))).toEqual([{ message }]);
  });

  test('a second script never takes the place of the adapter', async () => {
    const files = { 'a/main.swift': `print(1)\n${sum()}`, 'b/main.swift': 'print(2)' };
    expect(await problemsOf(builtFrom(files))).toEqual([
      {
        message: expect.stringContaining('not allowed at the top level'),
        location: { file: expect.stringMatching(/b\/main.swift$/), line: 1 },
      },
    ]);
  });

  test('a missing file and an empty folder are named', async () => {
    const folder = folderWith();
    expect(await problemsOf(built(['no.swift']))).toEqual([
      { message: 'There is no such file or folder.', location: { file: 'no.swift' } },
    ]);
    expect(await problemsOf(built([folder]))).toEqual([
      { message: 'There are no Swift files here.', location: { file: folder } },
    ]);
  });
});
