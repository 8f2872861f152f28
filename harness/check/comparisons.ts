import { acceptedFile, readAccepted, writeAccepted } from '../accepted/files.ts';
import type { Source } from '../cases/suite.ts';
import { loadSpec } from '../spec/load.ts';
import type { Target } from '../targets/target.ts';
import { compare } from './comparison.ts';
import type { Progress, RunOptions } from './options.ts';
import { merge, type Outcome } from './outcome.ts';

/** Runs each comparison against what was accepted or, under `--accept`, to accept it. */
export async function compareAll(
  targets: Target[],
  given: Required<Source>,
  options: RunOptions,
  progress?: Progress,
): Promise<Outcome> {
  const { comparisons, settingsFolder: folder, accept } = options;
  if (comparisons.length === 0) return merge([]);
  // The shipped contract says what a character is here, so that a change to the team's leaves the cases as they were.
  const source = { ...given, ...loadSpec() };
  const accepted = folder === undefined ? {} : readAccepted(folder);
  const parts: Partial<Outcome>[] = [];
  let isWhole = true;
  for (const comparison of comparisons) {
    const sides = comparison.targets.flatMap((name) => targets.filter((target) => target.name === name));
    const { outcome, record } = await compare(
      comparison,
      sides,
      source,
      accepted[comparison.name],
      options,
      progress,
    );
    parts.push(outcome);
    if (record) accepted[comparison.name] = record;
    else isWhole = false;
  }
  if (!accept || folder === undefined) return merge(parts);
  if (!isWhole)
    return merge([
      ...parts,
      { errors: [{ message: 'Nothing was accepted, since a comparison crashed or did not finish.' }] },
    ]);
  writeAccepted(folder, accepted);
  return merge([...parts, { written: [acceptedFile(folder)] }]);
}
