import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../harness/package-root.ts';
import type { Group } from '../group.ts';
import { raceAsync } from './stopwatch.ts';

const CHECKOUT = [
  'harness',
  'ts-ref',
  'swift',
  'spec',
  'scripts',
  'Makefile',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];
const INSTALLED = packagePath('dist/harness/cli/main.js');
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Whole commands, in a copy of the checkout that can be edited. */
export const commands: Group = {
  name: 'commands',
  async *run() {
    const cwd = mkdtempSync(join(tmpdir(), 'edit-parity-bench-'));
    for (const name of CHECKOUT)
      cpSync(packagePath(name), join(cwd, name), { recursive: true, preserveTimestamps: true });
    symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'));
    // A team's folder, with no spec in it or above it.
    const team = mkdtempSync(join(tmpdir(), 'edit-parity-bench-'));
    cpSync(packagePath('examples'), join(team, 'examples'), { recursive: true });
    symlinkSync(packagePath('node_modules'), join(team, 'node_modules'));
    const make = (target: string) => execa('make', [target, 'ARGS='], { cwd });
    const check = async (status: number, ...args: string[]) => {
      const { exitCode, stderr } = await execa(
        'node',
        ['--import', PRINT_PEAK_MEMORY, INSTALLED, 'check', ...args],
        { cwd: team, reject: false },
      );
      assert.equal(exitCode, status, stderr);
      return Number(stderr) * 1024;
    };
    const editSwift = () => {
      appendFileSync(join(cwd, 'swift/Sources/EditDistance/Errors.swift'), `// ${randomUUID()}\n`);
      return make('spec');
    };

    await make('conformance');
    const launch = () => execa('swift', [packagePath('examples/edit-distance.swift')]);
    const [script, spec, edited, unchanged] = await raceAsync([
      launch,
      editSwift,
      () => make('conformance'),
      () => make('conformance'),
    ]);
    yield {
      title: 'make conformance',
      peer: 'the goal, in launches of `swift examples/edit-distance.swift`',
      rows: [
        { name: 'nothing changed (20 launches)', ours: unchanged, peer: 20 * script, goal: { ratio: 1 } },
        { name: 'after a Swift edit (40 launches)', ours: edited, peer: 40 * script, goal: { ratio: 1 } },
      ],
    };

    const peer = ['--ts', 'fastest-levenshtein', '--no-limits'];
    const [passing, failing] = await raceAsync(
      [() => check(0, ...peer, '--unit', 'utf16'), () => check(1, ...peer)],
      2,
    );
    yield {
      title: 'check on fastest-levenshtein',
      peer: 'the same code under a contract that it passes',
      rows: [{ name: 'failing', ours: failing, peer: passing, goal: { ratio: 1 } }],
    };

    const command = (...args: string[]) => execa('node', [INSTALLED, ...args], { cwd: team, reject: false });
    const app = ['--swift', 'examples/shop/ios', '--call', 'FuzzyMatcher.distance(Array(a), Array(b))'];
    const init = () => {
      const repository = mkdtempSync(join(team, 'repository-'));
      cpSync(join(team, 'examples/edit-distance.ts'), join(repository, 'fuzzy.ts'));
      return execa('node', [INSTALLED, 'init', '--ts', 'fuzzy.ts', '--from', 'github:example/edit-parity'], {
        cwd: repository,
      });
    };
    const jobs = {
      '--help': () => command('--help'),
      'check on the Swift example, with drift': () => check(1, '--swift', 'examples/edit-distance.swift'),
      'check on a private function in an app': () =>
        check(0, ...app, '--metric', 'osa', '--no-limits', '--allow-drift'),
      'explain on that function': () => command('explain', 'kitten', 'sitting', ...app),
      'init on the TypeScript example': init,
    };
    const times = await raceAsync(Object.values(jobs), 2);
    const rows = Object.keys(jobs).map((name, index) => ({ name, ours: times[index] }));
    yield { title: 'Other commands', rows: [{ name: 'make spec', ours: spec }, ...rows] };

    const peakAt = (runs: number) =>
      check(0, '--spec', packagePath('spec'), '--suite', 'properties', '--suite', 'laws', `--runs=${runs}`);
    const [fewer, more] = [await peakAt(10_000), await peakAt(100_000)];
    yield {
      title: "The harness's peak memory on the random suites",
      peer: '--runs 10000',
      rows: [{ name: '--runs 100000', ours: more, peer: fewer, unit: 'bytes' }],
    };
    for (const folder of [cwd, team]) rmSync(folder, { recursive: true });
  },
};
