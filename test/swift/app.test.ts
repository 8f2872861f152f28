import { execa } from 'execa';
import { expect, test } from 'vitest';
import { swiftBundle } from '../../harness/spec/generators/swift.ts';
import { loadSpec } from '../../harness/spec/load.ts';
import { folderWith } from '../scratch.ts';

const library = swiftBundle(loadSpec(), { tests: false });

/** The app has a type of its own for each name that the library keeps to itself, and for `Task`. */
const takenNames = new Set([
  'Task',
  ...(library.match(/(?<=^ +(\w+ )?(struct|enum|typealias) )\w+/gm) ?? []),
]);

const APP = String.raw`import Foundation

${[...takenNames].map((name) => `struct ${name} {}`).join('\n')}

let locale = setlocale(LC_ALL, "").map { String(cString: $0) } ?? "missing"
let limits = DistanceLimits(bytes: 100, characters: 100, cells: 100)
let steps = PreprocessingSteps(removeAccents: false)
let found = try SearchIndex(["\u{131}\u{15F}\u{131}k", "I\u{15E}IK", "i\u{15F}ik"], steps: steps, limits: limits)
  .suggest("i\u{15F}ik", maxDistance: 0, limit: 3, budget: SearchIndex.Budget(candidates: 3, cells: 100))
print(locale)
print(try preprocess("TITLE", limits: limits).text, try "I".editDistance(to: "\u{131}", limits: limits))
print(found.matches.map(\.position))
`;
const ANSWERS = ['title 1', '[2, 1]'];

async function buildApp(mode: string): Promise<string> {
  const cwd = folderWith({ 'edit-distance.swift': library, 'main.swift': APP });
  await execa({ cwd })`swiftc -swift-version ${mode} -strict-concurrency=complete -warnings-as-errors
    edit-distance.swift main.swift -o app`;
  return cwd;
}

test('the file without tests compiles into an app in Swift 5 mode, with no clash and no warning', async () => {
  expect(takenNames).toContain('Alphabet');
  const cwd = await buildApp('5');
  const { stdout } = await execa({ cwd, lines: true, env: { LC_ALL: 'C' } })`./app`;
  expect(stdout).toEqual(['C', ...ANSWERS]);
});

test('it does in Swift 6 mode too, and answers the same under a Turkish locale', async ({ skip }) => {
  const cwd = await buildApp('6');
  // macOS has the locale already, and no localedef that takes these options.
  await execa({ cwd, reject: false })`localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8`;
  const { stdout } = await execa({ cwd, lines: true, env: { LC_ALL: 'tr_TR.UTF-8', LOCPATH: cwd } })`./app`;
  if (stdout[0] === 'missing') skip('There is no Turkish locale: install the package `locales`');
  expect(stdout).toEqual(['tr_TR.UTF-8', ...ANSWERS]);
});
