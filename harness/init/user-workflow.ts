import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import * as find from 'empathic/find';
import { CannotCheck } from '../problem.ts';
import type { Settings } from '../settings/settings.ts';
import { filesUnder } from '../targets/files.ts';
import type { Language } from '../targets/language.ts';
import { swift } from '../targets/swift/language.ts';
import { typescript } from '../targets/typescript/language.ts';
import { workflow } from './workflow.ts';

const INSTALLERS: Record<string, string> = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'corepack pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack yarn install',
};

const NO_UNIT_TESTS = `name: Say that the Swift unit tests are not run
# This package is not for macOS. To run its tests here, use xcodebuild with a simulator as the destination.
run: echo "::notice::The Swift unit tests were not run, since they need a simulator."`;

/** The workflow of the repository at `root`. The paths in the settings start there. */
export function userWorkflow(root: string, { targets }: Settings, runner: string[], source: string): string {
  const nearest = (names: string[], path = '.') => {
    const found = find.any(names, { cwd: resolve(root, path), last: root });
    return found && relative(root, found);
  };
  const sourcesIn = (wanted: Language) =>
    targets.flatMap(({ language, sources }) => (language === wanted ? sources : []));
  const lockfiles = new Set(
    sourcesIn(typescript).flatMap((source) => nearest(Object.keys(INSTALLERS), source) ?? []),
  );
  const swiftPackage = dirname(nearest(['Package.swift'], sourcesIn(swift)[0]) ?? '.');
  return workflow({
    runner,
    setUp: [installTool(source), ...[...lockfiles].map(installDependencies)],
    // The runner has a Swift of its own, and no key to the team's Mac.
    check: (args) => `edit-parity check ${targets.some(({ host }) => host) ? '--no-host ' : ''}${args}`,
    unitTests: isForDevicesOnly(resolve(root, swiftPackage)) ? NO_UNIT_TESTS : unitTests(swiftPackage),
  });
}

function installTool(source: string): string {
  return `name: Install edit-parity
env:
  SOURCE: ${scalar(source)}
# From version 12, npm takes a git or tarball URL only when it is told to.
run: |
  npm install --prefix "$RUNNER_TEMP/edit-parity" --no-audit --no-fund --allow-git=root --allow-remote=root "$SOURCE"
  echo "$RUNNER_TEMP/edit-parity/node_modules/.bin" >> "$GITHUB_PATH"`;
}

function installDependencies(lockfile: string): string {
  return `name: Install what the TypeScript imports
working-directory: ${scalar(dirname(lockfile))}
run: ${INSTALLERS[basename(lockfile)]}`;
}

function unitTests(folder: string): string {
  const has = (path: string) => `hashFiles('${join(folder, path).replaceAll("'", "''")}') != ''`;
  return `name: Run the Swift unit tests
# For an Xcode project, drop the condition and run xcodebuild here.
if: ${scalar(`${has('Package.swift')} && ${has('Tests/**')}`)}
working-directory: ${scalar(folder)}
run: swift test`;
}

/** `swift test` builds for the runner's own system, which such a package does not support. */
function isForDevicesOnly(folder: string): boolean {
  const manifest = join(folder, 'Package.swift');
  if (!existsSync(manifest)) return false;
  const codeOf = (file: string) => readFileSync(file, 'utf8').replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, '');
  const platforms: string[] = codeOf(manifest).match(/(?<=\.)(i|mac|tv|watch|vision)OS(?=\s*\()/g) ?? [];
  if (platforms.length > 0) return !platforms.includes('macOS');
  return filesUnder(folder)
    .filter((file) => file.endsWith('.swift'))
    .some((file) => /^import (UIKit|WatchKit)\b/m.test(codeOf(file).replace(/^#if.*?^#endif/gms, '')));
}

function scalar(text: string): string {
  if (text.includes('${{'))
    throw new CannotCheck(`GitHub would read "${text}" in a workflow as an expression.`);
  return JSON.stringify(text);
}
