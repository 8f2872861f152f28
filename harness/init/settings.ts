import { join } from 'node:path';
import { CannotCheck } from '../problem.ts';
import { type Choices, idleChoice, namesCode } from '../settings/choices.ts';
import { SETTINGS_FILE } from '../settings/places.ts';
import { moduleFile, rebase } from '../settings/rebase.ts';
import { readSettings, settingsText } from '../settings/settings-file.ts';
import { shownPath } from '../shown-path.ts';
import { pathInRepository } from './repository.ts';

/** What the gate will check, with paths from the root: the flags, or else the settings that are there. */
export function settingsToRecord(flags: Choices, directory: string, root: string): Choices {
  const asked = rebase(flags, '.', root);
  const recorded = readSettings(directory, root);
  if (recorded) {
    const harmless = [recorded, { swift: [], errors: {} }].map(settingsText);
    if (harmless.includes(settingsText(asked))) return recorded;
    const file = shownPath(join(directory, SETTINGS_FILE));
    throw new CannotCheck(
      `${file} records other choices already, and init overwrites nothing. Edit that file.`,
    );
  }

  if (!namesCode(flags)) {
    throw new CannotCheck('init needs to know what to check. Give --swift PATH, --ts FILE or --command CMD.');
  }
  const idle = idleChoice(flags, '--');
  if (idle) throw new CannotCheck(idle.message);
  const module = flags.ts && moduleFile(flags.ts, '.');
  if (module) pathInRepository('--ts', module, root);
  return { ...asked, swift: flags.swift.map((path) => pathInRepository('--swift', path, root)) };
}
