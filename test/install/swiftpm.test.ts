import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../scratch.ts';
import { copyRepository } from './repository.ts';

const manifest = (url: string) => `// swift-tools-version: 5.9
import PackageDescription

let package = Package(
  name: "App",
  platforms: [.macOS(.v12)],
  dependencies: [.package(url: "${url}", branch: "main")],
  targets: [
    .executableTarget(name: "App", dependencies: [.product(name: "EditDistance", package: "edit-parity")])
  ]
)`;

const MAIN = String.raw`import EditDistance

print(try distance("kitten", "sitting"), try "\u{E9}".editDistance(to: "e\u{301}"))
do {
  _ = try distance(String(repeating: "a", count: 257), String(repeating: "b", count: 257))
} catch DistanceError.workLimit {
  print("refused")
}`;

test('a SwiftPM project that depends on the repository by git URL builds and runs', async () => {
  const url = `file://${await copyRepository(folderWith())}`;
  const cwd = folderWith({ 'Package.swift': manifest(url), 'Sources/App/main.swift': MAIN });
  const { stdout, stderr } = await execa({ cwd })`swift run --configuration release`;
  expect(stdout).toBe('3 0\nrefused');
  expect(stderr).not.toMatch(/warning:/);
});
