import { readRows } from '../data/rows.ts';
import { CannotCheck } from '../problem.ts';
import { heldToEachOther } from '../settings/comparisons.ts';
import { settingsFile } from '../settings/find-spec.ts';
import { readSettings } from '../settings/read.ts';
import { rebase } from '../settings/rebase.ts';
import type { Settings } from '../settings/settings.ts';
import { faultIn, namedTargets, type Shorthand } from '../settings/shorthand.ts';
import { settingsText } from '../settings/write.ts';
import { shownPath } from '../shown-path.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { hasOtherCalls } from './other-calls.ts';
import { pathInRepository } from './repository.ts';

/** What the gate will check, with paths from the root: the flags, or else the settings that are there. */
export async function settingsToRecord(
  flags: Shorthand & { compare?: string },
  directory: string,
  root: string,
): Promise<Settings> {
  const asked = rebase(await settingsOf(flags), '.', root);
  const recorded = readSettings(directory, root);
  if (recorded) {
    const { calls, errors, host, limits, allowDrift, data, queries, compare } = flags;
    const saysNothing = [
      ...Object.values({ ...calls, ...errors, host, limits, allowDrift, data, queries, compare }),
      ...asked.targets,
    ].every((said) => said === undefined);
    if (saysNothing || settingsText(asked) === settingsText(recorded)) return recorded;
    throw new CannotCheck(
      `${shownPath(settingsFile(directory) ?? directory)} records other choices already, and init overwrites nothing. Edit that file.`,
    );
  }

  if (asked.targets.length === 0)
    throw new CannotCheck(
      'init needs to know what to check. Give --swift PATH, --ts FILE or --command CMD. To adopt the libraries, first write them with `edit-parity bundle`, and name those files.',
    );
  const fault = faultIn(flags, asked.targets);
  if (fault) throw new CannotCheck(fault);
  for (const [key, sources] of Object.entries(flags.sources)) {
    for (const path of sources.flatMap((source) => LANGUAGES[key].pathOf(source, '.') ?? []))
      pathInRepository(`--${key}`, path, root);
  }
  for (const key of ['data', 'queries'] as const) {
    const reference = flags[key];
    if (reference) pathInRepository(`--${key}`, readRows(reference).file, root);
  }
  return asked;
}

/** Flags ask for a comparison by naming one, by giving two targets data, or by calls that are no distance. */
async function settingsOf(flags: Shorthand & { compare?: string }): Promise<Settings> {
  const { data, queries, compare } = flags;
  const targets = namedTargets(flags);
  const isComparison = compare || (targets.length > 1 && (data || queries || (await hasOtherCalls(targets))));
  return {
    ...(isComparison ? heldToEachOther(targets, compare) : { targets, comparisons: [] }),
    data,
    queries,
  };
}
