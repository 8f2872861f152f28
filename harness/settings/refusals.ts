import type { FoundSpec } from './find-spec.ts';
import { SETTINGS_FILE } from './places.ts';
import type { Settings } from './settings.ts';
import { faultIn, type PlanFlags } from './shorthand.ts';

/** What a command found to run. */
export interface Situation extends FoundSpec, Settings {
  command: 'check' | 'compare';
  /** What named the targets. */
  source: 'flags' | 'settings' | 'shipped';
  hasOwnContract: boolean;
}

/** Why a command with these flags cannot run here, if it cannot. */
export function refusalOf(flags: PlanFlags, situation: Situation): string | undefined {
  const { command, directory, origin, source, hasOwnContract, targets, comparisons } = situation;
  if (command === 'compare' && comparisons.length === 0)
    return 'compare needs two of --swift, --ts and --command, or settings with a comparison.';
  if (command === 'compare' && source === 'settings' && Object.values(flags.calls).some(Boolean))
    return 'A call for compare needs the flags that name the code too.';
  if (origin === 'user' && source === 'shipped')
    return `The spec in ${directory} has no ${SETTINGS_FILE} to say what to check. Give --swift, --ts or --command, or record them with \`edit-parity init\`.`;
  if (flags.save && !hasOwnContract)
    return '--save needs a spec folder of yours to save into. Run `edit-parity init`, or give --spec DIR.';
  if (flags.accept && comparisons.length === 0)
    return '--accept needs a comparison in the settings, and no flag that names code. `edit-parity init` records one.';
  if (flags.accept && (flags.data ?? flags.queries))
    return '--accept takes its data from the settings, as the gate does.';
  const choice = (['metric', 'unit'] as const).find((key) => flags[key]);
  if (choice && ((hasOwnContract && origin !== 'own') || flags.save))
    return `--${choice} is for a run with no spec folder. Set \`${choice}\` in the contract in ${directory}.`;
  return faultIn(flags, targets);
}
