import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { contractFile } from '../contract/load.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { isSpec, settingsFile } from '../settings/find-spec.ts';
import { SETTINGS_FILE, WORKFLOW_FILE } from '../settings/places.ts';
import type { Shorthand } from '../settings/shorthand.ts';
import { settingsText } from '../settings/write.ts';
import { fixtureFiles } from '../spec/fixtures/files.ts';
import { loadSpec } from '../spec/load.ts';
import { regenerate } from '../spec/regenerate.ts';
import { packThisCopy } from './pack.ts';
import { repositoryRoot, specFolder } from './repository.ts';
import { settingsToRecord } from './settings.ts';
import { givenSource, knownSource } from './source.ts';
import { userWorkflow } from './user-workflow.ts';

export interface InitOptions extends Shorthand {
  /** Labels, separated by commas. */
  runner: string;
  from?: string;
}

export interface InitOutcome {
  /** Absolute, as are those that were there already. */
  written: string[];
  kept: string[];
  /** Where a workflow that was written installs the tool from. */
  source?: string;
}

/** Sets up the gate in the repository around the current folder. A refusal comes before the first write. */
export async function init(options: InitOptions): Promise<InitOutcome> {
  const root = repositoryRoot();
  const directory = specFolder(root);
  const hasSpec = isSpec(directory);
  if (hasSpec) loadSpec(directory);
  const settings = settingsToRecord(options, directory, root);
  const runner = runnerLabels(options.runner);
  const address = options.from === undefined ? knownSource() : givenSource(options.from, root);
  const [workflow, tarball] = [join(root, WORKFLOW_FILE), join(directory, 'edit-parity.tgz')];
  const source = address ?? `./${relative(root, tarball)}`;

  const files = new Map<string, string | Uint8Array>([
    [settingsFile(directory) ?? join(directory, SETTINGS_FILE), settingsText(settings)],
    [workflow, userWorkflow(root, settings, runner, source)],
  ]);
  if (!address && !isTaken(workflow)) files.set(tarball, await packThisCopy());
  const kept = [...files.keys()].filter(isTaken);
  const fresh = [...files].filter(([path]) => !kept.includes(path));

  if (!hasSpec) copySpec(directory);
  for (const [path, content] of fresh) writeNew(path, content);
  const written = fresh.map(([path]) => path);
  (hasSpec ? kept : written).unshift(directory);
  return { written, kept, source: kept.includes(workflow) ? undefined : source };
}

/** The contents are copied, and not the modes: the package's files may be read-only. */
function copySpec(directory: string): void {
  const shipped = packagePath('spec');
  for (const path of [contractFile(shipped), ...fixtureFiles(shipped, [])]) {
    writeNew(join(directory, relative(shipped, path)), readFileSync(path));
  }
  const { ok, lines } = regenerate(directory, { check: false });
  if (!ok) throw new CannotCheck(lines.join('\n'));
}

function runnerLabels(runner: string): string[] {
  const labels = runner.replace(/^\[(.*)\]$/, '$1').split(/\s*,\s*/);
  if (labels.every((label) => /^\w[\w. -]*$/.test(label))) return labels;
  throw new CannotCheck(
    `--runner needs labels such as macos-15 or self-hosted,macOS,ARM64, but got "${runner}".`,
  );
}

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function writeNew(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: 'wx' });
}
