import { type Accepted, acceptedFile, readAccepted, writeAccepted } from '../accepted/files.ts';
import type { Source } from '../cases/suite.ts';
import type { Progress, RunOptions } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import type { Comparison } from '../settings/comparisons.ts';
import { loadSpec } from '../spec/load.ts';
import type { Target } from '../targets/target.ts';
import { compare, hasDifferences } from './comparison.ts';

const NOT_ACCEPTED = { message: 'Nothing was accepted, since a comparison crashed or did not finish.' };

/** Runs the chosen ones of the settings' comparisons against what was accepted or, under `--accept`, to accept it. */
export async function compareAll(
  chosen: Comparison[],
  targets: Target[],
  given: Required<Source>,
  options: RunOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { comparisons, settingsFolder: folder, accept } = options;
  const accepted = folder === undefined ? new Map<string, Accepted>() : readAccepted(folder);
  const orphans = [...accepted].filter(([name]) => !comparisons.some((each) => each.name === name));
  const skipped = orphans
    .filter(([, known]) => hasDifferences(known))
    .map(([name]) => `${name}, which is in accepted.yaml but no longer in the settings`);
  if (chosen.length === 0) return merge([{ skipped }]);

  // The shipped contract says what a character is here, so that a change to the team's leaves the cases as they were.
  const source = { ...given, ...loadSpec() };
  const runs = [];
  for (const comparison of chosen) {
    const { name } = comparison;
    const sides = comparison.targets.flatMap((side) => targets.filter((target) => target.name === side));
    runs.push({ name, ...(await compare(comparison, sides, source, accepted.get(name), options, progress)) });
  }
  const outcomes = runs.map(({ outcome }) => outcome);

  if (!accept || folder === undefined) return merge([...outcomes, { skipped }]);
  for (const [name] of orphans) accepted.delete(name);
  for (const { name, record } of runs) {
    if (!record) return merge([...outcomes, { errors: [NOT_ACCEPTED] }]);
    accepted.set(name, record);
  }
  writeAccepted(folder, accepted);
  return merge([...outcomes, { written: [acceptedFile(folder)] }]);
}
