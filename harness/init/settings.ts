import { CannotCheck } from '../problem.ts';
import { settingsFile } from '../settings/find-spec.ts';
import { readSettings, type Settings } from '../settings/read.ts';
import { idleChoice, namedTargets, rebase, type Shorthand, unfitForContract } from '../settings/shorthand.ts';
import { settingsText } from '../settings/write.ts';
import { shownPath } from '../shown-path.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { pathInRepository } from './repository.ts';

/** What the gate will check, with paths from the root: the flags, or else the settings that are there. */
export function settingsToRecord(flags: Shorthand & { compare?: string }, directory: string, root: string): Settings {
  const asked = rebase(settingsOf(flags), '.', root);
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
    throw new CannotCheck('init needs to know what to check. Give --swift PATH, --ts FILE or --command CMD.');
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

/** Flags ask for a comparison by naming one, by a call that no contract covers, or by giving two targets data. */
export function settingsOf(flags: Shorthand & { compare?: string }): Settings {
  const { data, queries, compare } = flags;
  const targets = namedTargets(flags);
  const isUnfit = targets.some(({ distance }) => distance && unfitForContract(distance));
  if (!compare && (targets.length < 2 || !(isUnfit || data || queries))) return { targets, comparisons: [], data, queries };
  return { ...heldToEachOther(compare ?? 'parity', targets), data, queries };
}
