import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../../harness/package-root.ts';
import { swiftBundle } from '../../../../harness/spec/generators/swift.ts';
import { loadSpec } from '../../../../harness/spec/load.ts';
import { folderWith } from '../../../scratch.ts';
import { built, builtWith, put } from './built.ts';

const DISTANCE = 'func distance(_ a: String, _ b: String) -> Int { 7 }';

test.each([
  [
    'dropped into an app',
    () => ({ 'Library.swift': swiftBundle(loadSpec(), { tests: false }), 'Screen.swift': 'import UIKit' }),
  ],
  [
    'with its tests',
    () => ({ 'Library.swift': readFileSync(packagePath('swift/edit-distance.swift'), 'utf8') }),
  ],
])('a bundle %s serves every operation, beside other calls', async (_, files) => {
  const program = await builtWith([folderWith(files())], { distance: 'distance(a, b)', size: 'text.count' });
  const { operations, answers } = await put(
    program,
    ['distance', 'a'.repeat(600), ''],
    ['graphemes', 'ab'],
    ['size', 'ab'],
  );
  expect(operations).toEqual(expect.arrayContaining(['distance', 'size', 'preprocess', 'suggest']));
  expect(answers).toEqual(['error inputLimit', '2 [61] [62]', '2']);
  expect(program.probe).toBeUndefined();
});

test('an earlier copy is checked for its distance alone, and the record says so', async () => {
  const program = await built([
    folderWith({ 'Library.swift': `// edit-parity: shipped library\n${DISTANCE}` }),
  ]);
  expect(await put(program, ['distance', '', ''])).toMatchObject({
    operations: ['distance', 'branches'],
    answers: ['7'],
  });
  expect(program.notes).toEqual([expect.stringContaining('so only its distance is checked')]);
  expect(program.probe).toBeUndefined();
});

test.each([
  ['bundle', { 'Library.swift': `// edit-parity: shipped library 2\n${DISTANCE}` }],
  ['files', { 'EditParity.swift': '// edit-parity: shipped library 2', 'Distance.swift': DISTANCE }],
])("the team's own function beside the library's %s may still drift", async (_, library) => {
  const folder = folderWith({
    ...library,
    'Own.swift': 'func gap(_ a: String, _ b: String) -> Int { a.count }',
  });
  expect((await built([folder], 'gap(a, b)')).probe).toBeDefined();
});
