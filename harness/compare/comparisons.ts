import {
  type Accepted,
  acceptedFile,
  comparisonsWithDifferences,
  readAccepted,
  writeAccepted,
} from '../accepted/files.ts';
import type { Source } from '../cases/suite.ts';
import { loadContract } from '../contract/load.ts';
import type { Progress, RunOptions } from '../hold/options.ts';
import { merge, type Outcome } from '../hold/outcome.ts';
import type { Comparison } from '../settings/comparisons.ts';
import { loadSpec } from '../spec/load.ts';
import { isOwnSpec } from '../targets/shipped/copy.ts';
import type { Target } from '../targets/target.ts';
import { compare } from './comparison.ts';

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
  const isOrphan = (name: string) => !comparisons.some((each) => each.name === name);
  const skipped = (folder === undefined ? [] : comparisonsWithDifferences(folder))
    .filter(isOrphan)
    .map((name) => `${name}, which is in accepted.yaml but no longer in the settings`);
  if (chosen.length === 0) return merge([{ skipped }]);

  const accepted = folder === undefined ? new Map<string, Accepted>() : readAccepted(folder);
  const source = underShippedContract(given);
  const runs = [];
  for (const comparison of chosen) {
    const { name } = comparison;
    const sides = comparison.targets.flatMap((side) => targets.filter((target) => target.name === side));
    runs.push({ name, ...(await compare(comparison, sides, source, accepted.get(name), options, progress)) });
  }
  const outcomes = runs.map(({ outcome }) => outcome);

  if (!accept || folder === undefined) return merge([...outcomes, { skipped }]);
  for (const name of [...accepted.keys()].filter(isOrphan)) accepted.delete(name);
  for (const { name, record } of runs) {
    if (!record) return merge([...outcomes, { errors: [NOT_ACCEPTED] }]);
    accepted.set(name, record);
  }
  writeAccepted(folder, accepted);
  return merge([...outcomes, { written: [acceptedFile(folder)] }]);
}

/** The shipped contract says what a character is here, so that a change to the team's leaves the cases as they were. */
function underShippedContract(source: Required<Source>): Required<Source> {
  if (isOwnSpec(source)) return source;
  // Only where there is no data are cases taken from the suites, and so from the shipped fixtures.
  return { ...source, ...(source.corpus.isTeams ? { contract: loadContract() } : loadSpec()) };
}
