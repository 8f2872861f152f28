import { basename, dirname, join, relative, resolve } from 'node:path';
import * as find from 'empathic/find';
import { CannotCheck } from '../problem.ts';
import type { Choices } from '../settings/resolve.ts';
import { workflow } from './workflow.ts';

const INSTALLERS: Record<string, string> = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'corepack pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack yarn install',
};

/** The workflow of the repository at `root`. The paths in `settings` start there. */
export function userWorkflow(root: string, settings: Choices, runner: string[], source: string): string {
  const nearest = (names: string[], path = '.') => {
    const found = find.any(names, { cwd: resolve(root, path), last: root });
    return found && relative(root, found);
  };
  const lockfile = settings.ts && nearest(Object.keys(INSTALLERS), settings.ts);
  const swiftPackage = dirname(nearest(['Package.swift'], settings.swift[0]) ?? '.');
  return workflow({
    runner,
    setUp: [installTool(source), ...(lockfile ? [installDependencies(lockfile)] : [])],
    // The runner has a Swift of its own, and no key to the team's Mac.
    check: (args) => `edit-parity check ${settings.host ? '--no-host ' : ''}${args}`,
    unitTests: unitTests(swiftPackage),
  });
}

function installTool(source: string): string {
  return `name: Install edit-parity
env:
  SOURCE: ${scalar(source)}
run: |
  npm install --prefix "$RUNNER_TEMP/edit-parity" --no-audit --no-fund "$SOURCE"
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

function scalar(text: string): string {
  if (text.includes('${{'))
    throw new CannotCheck(`GitHub would read "${text}" in a workflow as an expression.`);
  return JSON.stringify(text);
}
