import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { contractFile } from '../contract/load.ts';
import { CannotCheck, describeProblem } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { quote } from '../text/quote.ts';
import { keepEdits } from './bundles/edits.ts';
import { staleBundles, unlistedStaleBundles } from './bundles/index.ts';
import { listedBundles } from './bundles/list.ts';
import { type Change, changesSince } from './frozen/changes.ts';
import { frozenPath, readFrozen } from './frozen/file.ts';
import { versionDemands } from './frozen/versions.ts';
import { isCheckout, outdatedFiles } from './generated-files.ts';
import { loadSpec } from './load.ts';
import type { Spec } from './spec.ts';
import { writeText } from './write-text.ts';

const MOST_CHANGES_SHOWN = 40;

/**
 * Brings a spec's generated files up to date or, with `check`, only says which are not.
 * A faulty spec, such as one whose contract contradicts a fixture, throws `CannotCheck`.
 */
export function regenerate(directory: string, { check = false } = {}): { lines: string[]; ok: boolean } {
  const spec = loadSpec(directory);
  const frozen = readFrozen(directory);
  const changes = frozen ? changesSince(frozen, spec.contract) : [];
  const demands = frozen ? versionDemands(frozen, changes, spec.contract) : [];
  const cure = `${demands.join(' and ')} in ${shownPath(contractFile(directory))}`;
  const files = outdatedFiles(spec);
  const paths = files.map(({ path }) => shownPath(path));
  const report = (ok: boolean, ...lines: string[]) => ({
    ok,
    lines: [...changeLines(changes), ...leftOutLines(spec), ...lines],
  });

  if (files.length === 0) return report(true, 'The generated files are up to date.');
  if (check) {
    const run = `\`${regenerateCommand(spec)}\``;
    const advice = demands.length > 0 ? `First ${cure}, then run ${run}.` : `Run ${run}.`;
    return report(false, ...section('Stale generated files:', paths), advice);
  }
  if (demands.length > 0) return report(false, `Nothing was written. To change behaviour, ${cure}.`);
  const kept = listedBundles(directory).flatMap(({ path, form }) => keepEdits(path, form, spec));
  for (const { path, content } of files) writeText(path, content);
  return report(true, ...section('Wrote:', paths), ...kept);
}

/**
 * The generated files that should fail a check of the `checked` files. Outside the checkout, only a change of
 * behaviour counts there: a new fixture, or new wording from a newer edit-parity, does not fail anyone's gate.
 */
export function staleFiles(spec: Spec, checked: string[] = []): string[] {
  if (spec.isOverridden) return [];
  if (isCheckout(spec)) return outdatedFiles(spec).map(({ path }) => shownPath(path));
  return [...staleAnswers(spec), ...staleBundles(spec), ...unlistedStaleBundles(spec, checked)];
}

function staleAnswers(spec: Spec): string[] {
  const path = frozenPath(spec.directory);
  if (!existsSync(dirname(path))) return [];
  try {
    const frozen = readFrozen(spec.directory);
    if (frozen && changesSince(frozen, spec.contract).length === 0) return [];
  } catch (error) {
    // Regenerating names the damage, and the check keeps its results.
    if (!(error instanceof CannotCheck)) throw error;
  }
  return [shownPath(path)];
}

export function regenerateCommand(spec: Spec): string {
  if (isCheckout(spec)) return 'make spec';
  const directory = shownPath(spec.directory);
  return directory === 'spec' ? 'edit-parity spec' : `edit-parity spec --spec ${shellQuote(directory)}`;
}

function changeLines(changes: Change[]): string[] {
  const shown = changes.slice(0, MOST_CHANGES_SHOWN).map(({ description }) => description);
  if (changes.length > shown.length) shown.push(`and ${changes.length - shown.length} more`);
  return section('Changed since the answers were frozen:', shown);
}

/** The team's own are named. CONTRACT.md names the shipped ones. */
function leftOutLines({ leftOut }: Spec): string[] {
  const own = leftOut
    .filter(({ isTeams }) => isTeams)
    .map(({ name, when, location }) =>
      describeProblem({ message: `${quote(name)} is for ${when}`, location }),
    );
  return section('Fixtures left out under this contract:', own);
}

function section(title: string, items: string[]): string[] {
  return items.length > 0 ? [title, ...items.map((item) => `  ${item}`)] : [];
}
