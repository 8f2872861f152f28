import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { copyOf, keyOf } from '../../../../harness/places/cache.ts';
import { copyOfPackage } from '../../../../harness/targets/swift/package/files.ts';
import { packageProject } from '../../../../harness/targets/swift/package/index.ts';
import { findToolchain } from '../../../../harness/targets/swift/toolchain.ts';
import { folderWith } from '../../../scratch.ts';
import { distances, problemsOf } from '../ask.ts';
import { built } from './built.ts';

const toolchain = await findToolchain();

const manifest = (version: string, rest: string) =>
  `// swift-tools-version:${version}\nimport PackageDescription\nlet package = Package(${rest})`;

const workspace = (changes: Record<string, string> = {}) =>
  join(
    folderWith({
      'app/Package.swift': manifest(
        '5.9',
        `name: "App", dependencies: [.package(path: "../units")], targets: [
          .target(name: "Core", dependencies: [.product(name: "Units", package: "units")]),
          .target(name: "Fuzzy-Search", dependencies: ["Core"], path: "Modules/Fuzzy", exclude: ["Old.swift"],
            resources: [.copy("extra.txt")], swiftSettings: [.define("SHIPPING")]),
          .binaryTarget(name: "Vendor", path: "Vendor.xcframework"),
          .testTarget(name: "AppTests")]`,
      ),
      'app/Vendor.xcframework/Info.plist':
        '<?xml version="1.0"?><plist version="1.0"><dict><key>AvailableLibraries</key><array/></dict></plist>',
      'app/Sources/Core/Core.swift': `import Units
        public func size(_ text: String) -> Int { text.count * one }
        public func distance(_ a: String, _ b: String) -> Int { -1 }`,
      'app/Modules/Fuzzy/Old.swift': 'broken',
      'app/Modules/Fuzzy/extra.txt': '10',
      'app/Modules/Fuzzy/Fuzzy.swift': `import Core
        import Foundation
        #if SHIPPING
        func distance(_ a: String, _ b: String) throws -> Int {
          let extra = try String(contentsOf: Bundle.module.url(forResource: "extra", withExtension: "txt")!, encoding: .utf8)
          return size(a) + size(b) + Int(extra)!
        }
        #endif`,
      'app/Tests/AppTests/Test.swift': 'import XCTest',
      'units/Package.swift': manifest(
        '5.9',
        'name: "Units", products: [.library(name: "Units", targets: ["Units"])], targets: [.target(name: "Units")]',
      ),
      'units/Sources/Units/Units.swift': 'public let one = 1',
      ...changes,
    }),
    'app',
  );

test("a target's own function is reached, with its settings, resources and dependencies", async () => {
  const root = workspace();
  const target = await built([join(root, 'Modules/Fuzzy')]);
  expect(target.files).toEqual([join(root, 'Modules/Fuzzy/Fuzzy.swift')]);
  expect(await distances(target, ['ab', 'c'])).toEqual(['13']);
  expect(readdirSync(root)).toEqual(['Modules', 'Package.swift', 'Sources', 'Tests', 'Vendor.xcframework']);
});

const hasSwift6 = !toolchain.runtime.startsWith('Swift 5');

test.each(hasSwift6 ? ['5.1', '6.0'] : ['5.1'])(
  'a private function is reached in a package of version %s',
  async (version) => {
    const root = folderWith({
      'Package.swift': manifest(
        version,
        `name: "Small", targets: [.target(name: "Small", sources: ["A.swift", "B.swift"],
          swiftSettings: [.define("WEB"), .unsafeFlags(["-warnings-as-errors"])])]`,
      ),
      'Sources/Small/A.swift':
        version === '5.1' ? '' : 'import UIKit\nfinal class Screen: UIViewController {}',
      'Sources/Small/B.swift': `#if WEB
        private func distance(_ a: String, _ b: String) -> Int {
          a.isEmpty ? 0 : a.count - b.count
        }
        #endif`,
    });
    const program = await built([root]);
    expect(await distances(program, ['abc', 'c'])).toEqual(['2']);
    expect(await program.coverage()).toEqual({
      unreached: [{ file: join(root, 'Sources/Small/B.swift'), line: 3 }],
    });
  },
);

test("a dependency's function is never taken for the team's", async () => {
  const root = workspace({
    'app/Modules/Fuzzy/Fuzzy.swift': `import Core
      enum Fuzzy { static func distance(_ a: String, _ b: String) -> Int { 0 } }`,
  });
  expect(await problemsOf(built([join(root, 'Modules/Fuzzy')]))).toMatchObject([
    {
      message: expect.stringMatching(
        /^There is no global distance.*Fuzzy.swift:2: .*--call 'Fuzzy.distance\(a, b\)'$/s,
      ),
    },
  ]);
});

test('a dependency on a branch is followed, unless it is pinned', async () => {
  const units = join(workspace(), '../units');
  const git = (...args) =>
    execaSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd: units }).stdout;
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'One');
  const location = pathToFileURL(units).href.replaceAll('%20', ' ');
  const pin = {
    identity: 'units',
    kind: 'remoteSourceControl',
    location,
    state: { branch: 'main', revision: git('rev-parse', 'HEAD') },
  };
  const root = folderWith({
    'Package.swift': manifest(
      '5.9',
      `name: "A", dependencies: [.package(url: "${location}", branch: "main")],
        targets: [.target(name: "A", dependencies: [.product(name: "Units", package: "units")])]`,
    ),
    'Sources/A/A.swift': 'import Units\nfunc distance(_ a: String, _ b: String) -> Int { one }',
  });
  const identity = async () => (await packageProject(toolchain, root, [])).identity;
  const before = await identity();
  writeFileSync(join(units, 'Sources/Units/Units.swift'), 'public let one = 2');
  git('commit', '-am', 'Two');
  expect(await identity()).not.toBe(before);

  writeFileSync(join(root, 'Package.resolved'), JSON.stringify({ version: 2, pins: [pin] }));
  expect(await distances(await built([root]), ['', ''])).toEqual(['1']);
});

test('a compile error in a sibling target is reported at its file and line', async () => {
  const root = workspace({ 'app/Sources/Core/Core.swift': '\nlet x = nothing' });
  expect(await problemsOf(built([join(root, 'Modules/Fuzzy')]))).toContainEqual({
    message: expect.stringMatching(/^cannot find 'nothing' in scope$/m),
    location: { file: join(root, 'Sources/Core/Core.swift'), line: 2 },
  });
});

test('when no one target has the function, they are listed', async () => {
  const root = workspace();
  expect(await problemsOf(built([root], 'other(a, b)'))).toEqual([
    {
      message: `Give --swift the folder of the target to check: ${root}/Modules/Fuzzy, ${root}/Sources/Core.`,
      location: { file: join(root, 'Package.swift') },
    },
  ]);
});

test("a broken manifest gets SwiftPM's own words", async () => {
  const root = workspace({ 'app/Package.swift': manifest('5.9', 'name: nothing') });
  expect(await problemsOf(built([root]))).toEqual([
    {
      message: expect.stringMatching(/^SwiftPM cannot read this package:\n.*cannot find 'nothing' in scope/s),
      location: { file: join(root, 'Package.swift') },
    },
  ]);
});

test('a change to a dependency outside the package is never answered from the cache', () => {
  const units = join(workspace(), '../units');
  const root = folderWith({
    'Package.swift': manifest('5.9', `name: "A", dependencies: [.package(path: "${units}")]`),
  });
  const key = () => keyOf(copyOf(copyOfPackage(root).files));
  const before = key();
  writeFileSync(join(root, 'report.json'), '{}');
  expect(key()).toBe(before);
  writeFileSync(join(units, 'Sources/Units/Units.swift'), 'public let one = 2');
  expect(key()).not.toBe(before);
});
