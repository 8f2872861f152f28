import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Choices } from '../contract/choices.ts';
import { contractFile } from '../contract/load.ts';
import { CannotCheck } from '../problem.ts';
import { hasContract, isSpec, settingsFile } from '../settings/find-spec.ts';
import { SETTINGS_FILE, WORKFLOW_FILE } from '../settings/places.ts';
import { rebase } from '../settings/rebase.ts';
import type { Settings } from '../settings/settings.ts';
import type { Shorthand } from '../settings/shorthand.ts';
import { settingsText } from '../settings/write.ts';
import { shownPath } from '../shown-path.ts';
import { loadSpec } from '../spec/load.ts';
import { regenerate } from '../spec/regenerate.ts';
import { listEarlierBundles } from './bundles.ts';
import { chooseContract } from './choose.ts';
import { specFiles } from './copy-spec.ts';
import { packThisCopy } from './pack.ts';
import { repositoryRoot, specFolder } from './repository.ts';
import { settingsToRecord } from './settings.ts';
import { givenSource, knownSource } from './source.ts';
import { userWorkflow } from './user-workflow.ts';

export interface InitOptions extends Shorthand, Partial<Pick<Choices, 'metric' | 'unit'>> {
  /** Labels, separated by commas. */
  runner: string;
  /** The name of a comparison to record. */
  compare?: string;
  from?: string;
}

export interface InitOutcome {
  /** Absolute, as are those that were there already. */
  written: string[];
  kept: string[];
  /** Which contract was written, and why. */
  notes: string[];
  /** Where a workflow that was written installs the tool from. */
  source?: string;
}

const ONLY_COMPARED =
  'These calls are held only to each other, so a bug that they share passes. To hold a distance to a contract too, give its target a `distance` in the settings and run `edit-parity init`.';

/** Sets up the gate in the repository around the current folder. A refusal comes before the first write. */
export async function init(options: InitOptions): Promise<InitOutcome> {
  const root = repositoryRoot();
  const directory = specFolder(root);
  const hasSpec = isSpec(directory);
  if (hasContract(directory)) checkSpec(directory, options);
  const settings = await settingsToRecord(options, directory, root);
  const isHeld = settings.targets.some(({ distance }) => distance);
  if (!isHeld && (options.metric || options.unit))
    throw new CannotCheck(`--${options.metric ? 'metric' : 'unit'} is for a contract. ${ONLY_COMPARED}`);
  const needsContract = isHeld && !hasContract(directory);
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

  const notes = needsContract ? await writeSpec(directory, root, settings, options) : [];
  if (!isHeld) notes.push(ONLY_COMPARED);
  for (const [path, content] of fresh) writeNew(path, content);
  const written = fresh.map(([path]) => path);
  if (hasSpec && needsContract) written.unshift(contractFile(directory));
  else (hasSpec ? kept : written).unshift(directory);
  return { written, kept, notes, source: kept.includes(workflow) ? undefined : source };
}

/** Writes a spec for the contract that the team's code follows, and says which that is. */
async function writeSpec(
  directory: string,
  root: string,
  settings: Settings,
  { metric, unit }: InitOptions,
): Promise<string[]> {
  const shipped = loadSpec();
  const { targets } = rebase(settings, root, '.');
  const { choices, notes } = await chooseContract(targets, { metric, unit }, shipped);
  for (const [path, text] of specFiles(shipped, choices))
    if (!isTaken(join(directory, path))) writeNew(join(directory, path), text);
  const { ok, lines } = regenerate(directory);
  if (!ok) throw new CannotCheck(lines.join('\n'));
  return [...notes, ...listEarlierBundles(directory, root)];
}

function checkSpec(directory: string, options: InitOptions): void {
  const { contract } = loadSpec(directory);
  const key = (['metric', 'unit'] as const).find((key) => options[key] && options[key] !== contract[key]);
  if (key) {
    throw new CannotCheck(
      `${shownPath(contractFile(directory))} has another ${key} already, and init overwrites nothing. Edit that file.`,
    );
  }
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
