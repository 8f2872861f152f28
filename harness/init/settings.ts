import { CannotCheck } from '../problem.ts';
import { settingsFile } from '../settings/find-spec.ts';
import { readSettings, type Settings } from '../settings/read.ts';
import { idleChoice, namedTargets, rebase, type Shorthand, unfitForContract } from '../settings/shorthand.ts';
import { settingsText } from '../settings/write.ts';
import { shownPath } from '../shown-path.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { pathInRepository } from './repository.ts';

/** What the gate will check, with paths from the root: the flags, or else the settings that are there. */
export function settingsToRecord(flags: Shorthand, directory: string, root: string): Settings {
  const asked = { targets: namedTargets(flags).map((target) => rebase(target, '.', root)) };
  const recorded = readSettings(directory, root);
  if (recorded) {
    const { calls, errors, host, limits, allowDrift } = flags;
    const saysNothing = [
      ...Object.values({ ...calls, ...errors, host, limits, allowDrift }),
      ...asked.targets,
    ].every((said) => said === undefined);
    if (saysNothing || settingsText(asked) === settingsText(recorded)) return recorded;
    throw new CannotCheck(
      `${shownPath(settingsFile(directory) ?? directory)} records other choices already, and init overwrites nothing. Edit that file.`,
    );
  }

  if (asked.targets.length === 0)
    throw new CannotCheck('init needs to know what to check. Give --swift PATH, --ts FILE or --command CMD.');
  const fault =
    idleChoice(flags, asked.targets, '--')?.message ??
    asked.targets.map(({ distance }) => distance && unfitForContract(distance)).find(Boolean);
  if (fault) throw new CannotCheck(fault);
  for (const [key, sources] of Object.entries(flags.sources)) {
    for (const path of sources.flatMap((source) => LANGUAGES[key].pathOf(source, '.') ?? []))
      pathInRepository(`--${key}`, path, root);
  }
  return asked;
}
