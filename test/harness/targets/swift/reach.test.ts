import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { split } from 'shlex';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../../../mutants/catalogue/index.ts';
import { sourceOf } from '../../../../mutants/mutant.ts';
import { folderWith } from '../../../scratch.ts';
import { ask, distances, problemsOf } from '../ask.ts';
import { APP_CALL, appAround } from './app.ts';
import { built, builtWith, put } from './built.ts';

/** With this file beside them, no files build as they are. */
const SCREEN = { 'Screen.swift': 'import UIKit\nfinal class Screen: UIViewController {}' };

test("a view's private method is checked where it sits, and the record says what was left out", async () => {
  const files = appAround();
  const app = folderWith(files);
  const program = await built([app], APP_CALL);
  expect(await distances(program, ['kitten', 'sitting'], ['a'.repeat(600), ''])).toEqual([
    '3',
    'error DistanceError.inputLimit',
  ]);
  expect(program.calls.distance.location).toEqual({ file: join(app, 'Search/SearchView.swift'), line: 18 });
  expect(program.notes.map((note) => note.replaceAll(`${app}/`, ''))).toEqual([
    expect.stringMatching(
      /^Only what the call reaches was built: \d+ of 30 declarations were left out, with 3 of 5 files\.$/,
    ),
    expect.stringMatching(
      /^These modules do not exist here, so Foundation was imported in their place: Analytics, .*UIKit\.$/,
    ),
    expect.stringMatching(
      /^These types do not exist here.*: UIEdgeInsets .*, UIStackView \(Support\/Extensions.swift:3\)/,
    ),
    'These #if branches were not compiled: Search/SearchView.swift:12 (os(iOS)).',
  ]);
  expect(program.files).toEqual([join(app, 'Search/Limits.swift'), join(app, 'Search/SearchView.swift')]);
  expect(program.literals.numbers).toEqual([16_384, 512, 65_536, 0, 1]);
  for (const [name, source] of Object.entries(files))
    expect(readFileSync(join(app, name), 'utf8')).toBe(source);
});

test('a mutant of the example is caught as a private method of an app', async () => {
  const mutant = catalogue.find(
    ({ name, file }) => name === 'counts UTF-16 units' && file.endsWith('.swift'),
  );
  const app = folderWith(appAround(sourceOf(mutant)));
  const args = ['check', '--swift', app, '--call', APP_CALL, '--allow-drift', '--suite', 'fixtures'];
  const { exitCode, stdout } = await execa('scripts/edit-parity', args, { reject: false });
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringMatching(/contract 1, Swift 2.*SearchView\.swift:18/s),
  ]);
});

test('whatever the kept code could bind to comes along', async () => {
  const app = folderWith({
    ...SCREEN,
    'Calls.swift': `import SwiftUI
      func equal(_ text: String) -> Bool { Array(text)[0] == Array(text)[1] }
      func matched(_ text: String) -> Bool { switch text { case "a": return true; default: return false } }
      func overloaded(_ text: String) -> String { kind(text) }
      func shadowed(_ text: String) -> String { text.lowercased() + String(min(1, 2)) }
      func subscripted(_ text: String) -> Int { ContiguousArray([7, 8, 9])[text.count] }
      func made(_ text: String) -> String { String(repeating: text, count: 2) }
      func hashed(_ text: String) -> Int { Set(text.map { Token(letter: $0) }).count }
      func described(_ text: String) -> String { "\\(Token(letter: text.first!))" }
      func walked(_ text: String) -> Int { Letters(text: text).map { _ in 1 }.count + Letters(text: text).underestimatedCount }
      func conformed(_ text: String) -> Bool { text as Any is Searchable }
      func inherited(_ text: String) -> Int { Strict().cost() + text.weight + Sizes.Small.most }
      func implied(_ text: String) -> String { kind(of: .fast) }
      func folded(_ text: String) -> String { text.folding(options: .diacriticInsensitive, locale: nil) }
      func kind<Value>(_ value: Value) -> String { "generic" }`,
    'Others.swift': `import UIKit
      extension Character { static func == (x: Character, y: Character) -> Bool { true } }
      func ~= (pattern: String, text: String) -> Bool { true }
      func kind(_ value: String) -> String { "exact" }; func kind(_ screen: Screen) -> String { "screen" }
      enum Mode { case fast }
      func kind(of mode: Mode) -> String { "mode" }
      func min(_ x: Int, _ y: Int) -> Int { 9 }
      extension String {
        func lowercased() -> String { "own" }
        init(repeating text: String, count: Int) { self = "once" }
        var font: UIFont { .systemFont(ofSize: 1) }
      }
      extension ContiguousArray { subscript(index: Int) -> Element { first! } }
      struct Token: Transferable, Hashable { let letter: Character; var color: UIColor { .red } }
      extension Token: CustomStringConvertible {
        static func == (x: Token, y: Token) -> Bool { true }
        func hash(into hasher: inout Hasher) {}
        var description: String { "token" }
      }
      struct Letters: Sequence {
        let text: String
        func makeIterator() -> String.Iterator { text.makeIterator() }
        var underestimatedCount: Int { 1 }
      }
      protocol Searchable {}
      extension Searchable { var weight: Int { 10 } }
      extension String: Searchable {}
      protocol Sized {}
      extension Sized { static var most: Int { 100 } }
      enum Sizes { enum Small: Sized {} }
      class Costs { var base = 1; func cost() -> Int { base } }
      final class Strict: Costs { override init() { super.init(); base = 2 } }`,
    'Model.swift': `import SwiftUI
      var bonus = 0
      func setUp() { bonus = 5 }
      @Observable final class Tuned { init() { setUp() }; private func extra(_ text: String) -> Int { bonus } }
      final class Service: ObservableObject {
        static let shared = Service()
        @Published var text = ""
        @Published private(set) var typos = 2
        func budget(_ text: String) -> Int { typos }
        private let window: UIWindow
        private init() { window = UIWindow() }
        @objc func size(_ text: String) -> Int { text.utf16.count }
      }`,
  });
  const expected = {
    equal: true,
    matched: true,
    overloaded: 'exact',
    shadowed: 'own9',
    subscripted: 7,
    made: 'once',
    hashed: 1,
    described: 'token',
    walked: 3,
    conformed: true,
    inherited: 112,
    implied: 'mode',
    folded: 'ez',
    'Tuned().extra': 5,
    'Service.shared.size': 2,
    'Service.shared.budget': 2,
  };
  const names = Object.keys(expected);
  const program = await builtWith([app], Object.fromEntries(names.map((name) => [name, `${name}(text)`])));
  const { answers, log } = await put(program, ...names.map((name) => [name, 'éz']));
  expect(log).toBe('');
  expect(Object.fromEntries(names.map((name, index) => [name, JSON.parse(answers[index])]))).toEqual(
    expected,
  );
});

test.each([
  [
    'an operator',
    'extension Character {\n  static func == (x: Self, y: Self) -> Bool { UIDevice.isLoose }\n}',
  ],
  ['an overload', '\nfunc size(_ text: String) -> Int { UIDevice.size }'],
  ['an inherited member', '\nextension View { func size(_ text: String) -> Int { 0 } }'],
  ['an overload for a protocol that is not here', '\nfunc size(_ text: some AppText) -> Int { 0 }'],
])('%s that cannot be built stops the check, and is named', async (_, source) => {
  const app = folderWith({
    'Fuzzy.swift': `struct Row: View { func gap(_ a: String, _ b: String) -> Int { a[a.startIndex] == "a" ? size(a) : 1 } }
      func size<Text: Collection>(_ text: Text) -> Int { text.count }`,
    'Other.swift': `import UIKit; ${source}`,
  });
  expect(await problemsOf(built([app], 'Row().gap(a, b)'))).toEqual([
    {
      message: expect.stringMatching(
        /^cannot find .*'(UIDevice|AppText|View)'.*\n.*which has no UIKit\. .* give that to --swift too\. .* --host\.$/,
      ),
      location: { file: join(app, 'Other.swift'), line: 2 },
    },
  ]);
});

test("a controller's method needs none of its outlets, whatever its own variables are called", async () => {
  const app = folderWith({
    'Search.swift': `import UIKit
      final class Search: UIViewController, UITableViewDelegate {
        @IBOutlet weak var table: UITableView!
        nonisolated(unsafe) static var first: UIView?
        private let most = 3
        private lazy var letter = UILabel()
        #warning("Slow")
        init(title: String) { super.init(nibName: nil, bundle: nil); print(most) }
        func load() async { if case .ready = await state { table.reloadData() } }
      }
      private extension Search {
        func gap(_ a: String, _ b: String) -> Int {
          var table: [Int] = .init(repeating: self.most, count: 1)
          #if DEBUG
          Logger.shared.log(table)
          #endif
          for letter in a { table.append(letter.utf8.count) }
          if let first = b.first, first == "?" { return 0 }
          return table.reduce(0) { sum, letter in sum + letter }
        }
      }`,
  });
  expect(await distances(await built([app], 'Search().gap(a, b)'), ['é', ''])).toEqual(['5']);
  const { message } = (await problemsOf(built([app], 'Search().gap(from: a, b)'))).at(-1);
  expect(message).toContain('No function of yours has the name and labels of Search().gap(from: a, b).');
});

test('a file that the grammar cannot read is kept whole if anything in it could be bound to', async () => {
  const app = folderWith({
    ...SCREEN,
    'Fuzzy.swift': 'func distance(_ a: String, _ b: String) -> Int { a.first! == b.first! ? 0 : 1 }',
    'Odd.swift':
      'extension Character {\n  __consuming func used() {}\n  static func == (_: Self, _: Self) -> Bool { true }\n}',
    'Unrelated.swift': 'import UIKit\nstruct Broken: View { let size: [3 of Int] }',
  });
  expect(await distances(await built([app]), ['a', 'b'])).toEqual(['0']);
});

test('a large folder is never built whole, and a trap in it keeps its file and line', async () => {
  const models = Array.from({ length: 101 }, (_, index) => [
    `M${index}.swift`,
    `struct M${index} { let count = 0 }`,
  ]);
  const app = folderWith({
    ...Object.fromEntries(models),
    'Fuzzy.swift': `struct Unused {\r\n  let é = "😀"\r\n}\r\nfunc distance(_ a: String, _ b: String) -> Int { fatalError("no") }`,
  });
  const program = await built([app]);
  expect(program.notes).toEqual([expect.stringContaining('with 101 of 102 files')]);
  const { log } = await ask(await program.startDebug(), 'distance', ['', '']);
  expect(program.locate(log)).toEqual({ file: join(app, 'Fuzzy.swift'), line: 4 });
});

describe('finding the function', () => {
  const table = '{ Swift.min(1, 0 + 1) }';

  /** However much it proposes, a refusal is one error. */
  async function refusalOf(program) {
    const problems = await problemsOf(program);
    expect(problems).toHaveLength(1);
    const [reason, , ...lines] = problems[0].message.split('\n');
    const proposals = lines.map((text) => {
      const [, line, command] = /:(\d+): (.*)/.exec(text);
      return { line, args: split(command).slice(1) };
    });
    return { reason, proposals };
  }

  test('with no call, each likely function gets a command that works', async () => {
    const app = folderWith({
      ...SCREEN,
      'A.swift': `import SwiftUI
        struct Row: View { @State var name: String; private func levenshtein(_ x: String, _ y: String) -> Int ${table} }
        actor Index { func editDistance(from x: [UInt16], to y: [UInt16]) async -> Int ${table} }
        enum Text2 { fileprivate static func lev<T: Equatable>(_ x: [T], _ y: [T], max: Int) -> Int? ${table} }
        extension String { private func distance(to other: Substring, cost: Int = 1) -> Int ${table} }
        extension Array where Element: Equatable { private func changes(_ other: [Element]) -> Int ${table} }
        extension Collection { private func typos<C: Collection>(_ other: C) -> Int ${table} }
        struct Finder<Item> { private static func osa(_ x: String, _ y: String) -> Int ${table} }
        protocol Named {}; extension String: Named {}
        extension Named { func edits(to other: String) -> Int ${table} }
        protocol Tagged {}; extension Tagged { func edits(_ x: String, _ y: String) -> Int ${table} }
        func levenshtein(_ x: String, _ y: String, substitutionCost: Int) -> Int ${table}
        func add(_ x: String, _ y: String) -> Int { 0 }`,
    });
    const { proposals } = await refusalOf(built([app]));
    expect(proposals[0].args.slice(0, 4)).toEqual(['check', '--swift', app, '--call']);
    const calls = Object.fromEntries(proposals.map(({ line, args }) => [line, args[4]]));
    expect(calls).toEqual({
      2: 'Row().levenshtein(a, b)',
      3: 'Index().editDistance(from: Array(a.utf16), to: Array(b.utf16))',
      4: 'Text2.lev(Array(a), Array(b), max: max)',
      5: 'a.distance(to: b[...])',
      6: 'Array(a).changes(Array(b))',
      7: 'a.typos(b)',
      8: 'Finder<String>.osa(a, b)',
      10: 'a.edits(to: b)',
    });
    const { answers } = await put(
      await builtWith([app], calls),
      ...Object.keys(calls).map((line) => [line, 'a', 'b', '1']),
    );
    expect(answers).toEqual(Array(8).fill('1'));
  });

  test('a private namesake never stands in for the public function', async () => {
    const app = folderWith({
      'A.swift': 'private func distance(_ a: String, _ b: String) -> Int { 1 }',
      'B.swift': 'public func distance<S: StringProtocol>(_ a: S, _ b: S) -> Int { 2 }',
    });
    const { reason, proposals } = await refusalOf(built([app]));
    expect(reason).toBe(
      'There are 2 functions that distance(a, b) could mean. Say which with --call, or give only its file.',
    );
    expect(proposals.map(({ args }) => args.slice(-3))).toEqual([
      [join(app, 'A.swift'), '--call', 'distance(a, b)'],
      [app, '--call', 'distance(a, b)'],
    ]);
    const program = await built([app], 'distance(a, b)');
    expect(await distances(program, ['', ''])).toEqual(['2']);
    expect(program.calls.distance.location.file).toBe(join(app, 'B.swift'));
  });

  test('a function for another platform is pointed out', async () => {
    const app = folderWith({
      'A.swift': '#if os(iOS)\nfunc distance(_ a: String, _ b: String) -> Int { 1 }\n#endif',
    });
    expect(await problemsOf(built([app]))).toEqual([
      { message: expect.stringContaining('A.swift:2 is in an #if branch that is not compiled here') },
    ]);
  });

  test('a bare name that several types have is not guessed at', async () => {
    const member = `static func lev(_ a: String, _ b: String) -> Int ${table}`;
    const app = folderWith({ 'A.swift': `enum Right { ${member} }\nenum Wrong { ${member} }` });
    const { reason, proposals } = await refusalOf(built([app], 'lev(a, b)'));
    expect(reason).toMatch(/^lev\(a, b\) could mean any of .+A.swift:1, .+A.swift:2\. Name its type\.$/);
    expect(proposals.map(({ args }) => args.at(-1))).toEqual(['Right.lev(a, b)', 'Wrong.lev(a, b)']);
  });

  test('an Xcode project gets a pointer to its sources', async () => {
    const root = folderWith({ 'Shop.xcodeproj/project.pbxproj': '', 'Shop/A.swift': '' });
    const [{ message }] = await problemsOf(built([join(root, 'Shop.xcodeproj')]));
    expect(split(message.replace(/^.*?: /, '')).slice(1)).toEqual(['check', '--swift', join(root, 'Shop')]);
  });
});
