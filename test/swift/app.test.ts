import { join } from 'node:path';
import { execa } from 'execa';
import { expect, type TestContext, test } from 'vitest';
import { swiftBundle } from '../../harness/spec/generators/swift.ts';
import { loadSpec } from '../../harness/spec/load.ts';
import { folderWith } from '../scratch.ts';

const spec = loadSpec();
const library = swiftBundle(spec, { tests: false });

/** The app has a type of its own for each name that the library keeps to itself, and for `Task`. */
const takenNames = new Set([
  'Task',
  ...(library.match(/(?<=^ +(\w+ )?(struct|enum|typealias) )\w+/gm) ?? []),
]);

/** It makes every public call, and uses each conformance, away from the main thread. */
const APP = String.raw`import Foundation

${[...takenNames].map((name) => `struct ${name} {}`).join('\n')}

nonisolated func printAnswers() throws {
  let limits = DistanceLimits(bytes: 100, characters: 100, cells: 100)
  let steps = PreprocessingSteps(removeAccents: false)
  let budget = SearchIndex.Budget(candidates: 3, cells: 100)
  let found = try SearchIndex(["\u{131}\u{15F}\u{131}k", "I\u{15E}IK", "i\u{15F}ik"], steps: steps, limits: limits)
    .suggest("i\u{15F}ik", maxDistance: 0, limit: 3, budget: budget)
  print(try preprocess("TITLE", limits: limits).text, try "I".editDistance(to: "\u{131}", limits: limits))
  print(found.matches.map(\.position), found.status == .complete, SearchIndex.Candidate("a").text)
  print(try distance("a", ""), try distance("ab", "ba", metric: .osa, limits: limits), graphemes("ab"))
  print(limits == DistanceLimits(cells: 1), steps == PreprocessingSteps(), budget == SearchIndex.Budget(cells: 1))
  do { _ = try distance("a", "b", atMost: -1) } catch { print(error) }
}

print(setlocale(LC_ALL, "").map { String(cString: $0) } ?? "missing")
let done = DispatchSemaphore(value: 0)
Thread.detachNewThread { [done] in
  try! printAnswers()
  done.signal()
}
done.wait()
`;
const ANSWERS = [
  'title 1',
  '[2, 1] true a',
  '1 1 ["a", "b"]',
  'false false false',
  'atMost must be at least 0, but it is -1',
];

async function buildApp(swiftc: string, mode: string, ...flags: string[]): Promise<string> {
  const cwd = folderWith({ 'edit-distance.swift': library, 'main.swift': APP });
  await execa({ cwd })`${swiftc} -swift-version ${mode} -strict-concurrency=complete -warnings-as-errors
    ${flags} -wmo edit-distance.swift main.swift -o app`;
  return cwd;
}

async function expectAnswers(cwd: string) {
  const { stdout } = await execa({ cwd, lines: true, env: { LC_ALL: 'C' } })`./app`;
  expect(stdout).toEqual(['C', ...ANSWERS]);
}

const newestSwiftc = ({ skip }: TestContext) =>
  join(process.env.NEWEST_SWIFT || skip('NEWEST_SWIFT does not name the bin folder of Swift 6.2'), 'swiftc');

test('the file without tests compiles into an app in Swift 5 mode, with no clash and no warning', async () => {
  expect(takenNames).toContain('Alphabet');
  await expectAnswers(await buildApp('swiftc', '5'));
});

test('it does in Swift 6 mode too, and answers the same under a Turkish locale', async ({ skip }) => {
  const cwd = await buildApp('swiftc', '6');
  // macOS has the locale already, and no localedef that takes these options.
  await execa({ cwd, reject: false })`localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8`;
  const { stdout } = await execa({ cwd, lines: true, env: { LC_ALL: 'tr_TR.UTF-8', LOCPATH: cwd } })`./app`;
  if (stdout[0] === 'missing') skip('There is no Turkish locale: install the package `locales`');
  expect(stdout).toEqual(['tr_TR.UTF-8', ...ANSWERS]);
});

test.for(['5', '6'])(
  'in Swift %s mode, any thread can call it where the main actor is the default',
  async (mode, context) => {
    await expectAnswers(await buildApp(newestSwiftc(context), mode, '-default-isolation', 'MainActor'));
  },
);

test('no constant overflows where Int has 32 bits, however high the limits are', async (context) => {
  const swiftc = newestSwiftc(context);
  const contract = {
    ...spec.contract,
    limits: { bytes: 2 ** 31, characters: Infinity, cells: 2 ** 40 },
    search: {
      ...spec.contract.search,
      maxDistance: 2 ** 31 - 1,
      limit: Number.MAX_SAFE_INTEGER,
      budget: { candidates: 2 ** 32, cells: Infinity },
    },
  };
  // Embedded Swift is the one 32-bit standard library that Linux has. It lacks tasks and untyped errors.
  const cwd = folderWith({
    'library.swift': swiftBundle({ ...spec, contract }, { tests: false }),
    'tasks.swift': 'enum _Concurrency { enum Task { static let isCancelled = false } }',
    'control.swift': 'func control() -> Int { 2147483648 }',
  });
  const { stderr } = await execa({ cwd, reject: false })`${swiftc} -emit-sil -wmo -parse-as-library
    -target armv7-apple-none-macho -enable-experimental-feature Embedded library.swift tasks.swift control.swift`;
  expect(stderr.match(/^\S+: (error|warning): (?!.*'any Error').*/gm)).toEqual([
    "control.swift:1:25: error: integer literal '2147483648' overflows when stored into 'Int'",
  ]);
});
