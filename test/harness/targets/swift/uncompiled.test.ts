import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../scratch.ts';
import { distances } from '../ask.ts';
import { built } from './built.ts';

test('an #if branch that the app may ship is named, and counts as unreached if it could change an answer', async () => {
  const app = folderWith({
    'A.swift': `func distance(_ a: String, _ b: String) -> Int {
        #if FAST_MATCH
        return 0
        #endif
        #if DEBUG
        print(a)
        #endif
        return min(a.count, size(b))
      }
      func unused() {
        #if os(watchOS)
        print("tick")
        #endif
      }`,
    'Count.swift': '#if os(iOS)\nextension String { var count: Int { 0 } }\n#endif',
    'Min.swift': '#if canImport(UIKit)\nfunc min(_ x: Int, _ y: Int) -> Int { x }\n#endif',
    'Nine.swift': '/*\n#endif\n*/\nfunc nine() -> Int {\n#if os(iOS)\n0\n#else\n9\n#endif\n}',
    'Screen.swift': '#if os(iOS)\nstruct Screen { var count = 0; init() {} }\n#endif',
    'Size.swift': `func size(_ text: String) -> Int {
        #if (os(iOS) ||
          os(tvOS))
        return 0
        #else
        return nine()
        #endif
      }`,
    'Subscript.swift': '#if os(iOS)\nextension String { subscript(index: Int) -> Int { 0 } }\n#endif',
  });
  const program = await built([app]);
  expect(await distances(program, ['ab', ''])).toEqual(['2']);
  expect(program.notes.map((note) => note.replaceAll(`${app}/`, ''))).toEqual([
    'These #if branches were not compiled: A.swift:2 (FAST_MATCH), A.swift:11 (os(watchOS)), Count.swift:1 (os(iOS)), Min.swift:1 (canImport(UIKit)), Subscript.swift:1 (os(iOS)).',
    'These files have #if branches that could not be read, and may not have been compiled: Nine.swift, Size.swift.',
  ]);
  const { unreached } = await program.coverage();
  expect(unreached.map(({ file, line }) => `${basename(file)}:${line}`)).toEqual([
    'A.swift:2',
    'Count.swift:1',
    'Min.swift:1',
    'Subscript.swift:1',
  ]);
});
