import type { Choices } from '../contract/choices.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { SHIPPED } from '../targets/shipped/languages.ts';
import type { TargetSettings } from '../targets/target.ts';
import { heldToEachOther } from './comparisons.ts';
import { findSpec, hasContract } from './find-spec.ts';
import { inherit, override } from './override.ts';
import { SETTINGS_FILE } from './places.ts';
import { readSettings } from './read.ts';
import type { Settings } from './settings.ts';
import { contractCall, faultIn, namedTargets, type Shorthand } from './shorthand.ts';

/** What to check, with paths from the working folder. */
export interface Plan extends Settings {
  /** The folder of the contract and the fixtures. */
  spec: string;
  /** The folder of the settings, if it is their targets that are checked. */
  settingsFolder?: string;
  /** In place of the shipped contract's. */
  choices?: Partial<Choices>;
  /** Whether the targets are the package's own libraries. */
  isShipped: boolean;
}

export interface PlanFlags extends Shorthand, Partial<Pick<Choices, 'metric' | 'unit'>> {
  spec?: string;
  save?: boolean;
  accept?: boolean;
}

/** Lays the flags over the settings of the spec in force. `compare` holds no target to the contract. */
export function resolvePlan(flags: PlanFlags, command = 'check'): Plan {
  const { directory, origin } = findSpec(flags.spec);
  const recorded = readSettings(directory);
  const named = namedTargets(flags).map((target) => inherit(target, recorded?.targets ?? []));
  const isShipped = named.length === 0 && !recorded;
  const isRecorded = named.length === 0 && !isShipped;
  const chosen = isShipped ? shippedTargets() : isRecorded ? recorded?.targets : named;
  let targets = (chosen ?? []).map((target) => override(target, flags));
  let comparisons = (isRecorded && recorded?.comparisons) || [];
  if (command === 'compare' && named.length > 0) ({ targets, comparisons } = heldToEachOther(targets));
  else if (command === 'compare')
    targets = targets.flatMap((target) => (target.compared ? { ...target, distance: undefined } : []));

  // Settings that hold a target to the contract need one. A folder that only compares need not have any.
  const hasOwnContract =
    origin !== 'fallback' &&
    (!recorded || hasContract(directory) || recorded.targets.some(({ distance }) => distance));
  const choices = { metric: flags.metric, unit: flags.unit };
  const [choice] = Object.entries(choices).find(([, value]) => value) ?? [];
  const faults = [
    command === 'compare' &&
      comparisons.length === 0 &&
      'compare needs two of --swift, --ts and --command, or settings with a comparison.',
    origin === 'user' &&
      isShipped &&
      `The spec in ${directory} has no ${SETTINGS_FILE} to say what to check. Give --swift, --ts or --command, or record them with \`edit-parity init\`.`,
    flags.save &&
      !hasOwnContract &&
      '--save needs a spec folder of yours to save into. Run `edit-parity init`, or give --spec DIR.',
    flags.accept &&
      comparisons.length === 0 &&
      '--accept needs a comparison in the settings, and no flag that names code. `edit-parity init` records one.',
    flags.accept &&
      (flags.data ?? flags.queries) &&
      '--accept takes its data from the settings, as the gate does.',
    choice &&
      ((hasOwnContract && origin !== 'own') || flags.save) &&
      `--${choice} is for a run with no spec folder. Set \`${choice}\` in the contract in ${directory}.`,
    command === 'compare' &&
      isRecorded &&
      Object.values(flags.calls).some(Boolean) &&
      'A call for compare needs the flags that name the code too.',
    faultIn(flags, targets),
  ];
  const fault = faults.find(Boolean);
  if (fault) throw new CannotCheck(fault);
  const { data = recorded?.data, queries = recorded?.queries } = flags;
  const spec = hasOwnContract ? directory : packagePath('spec');
  return {
    spec,
    settingsFolder: isRecorded ? directory : undefined,
    choices,
    targets,
    comparisons,
    data,
    queries,
    isShipped,
  };
}

function shippedTargets(): TargetSettings[] {
  return SHIPPED.map((language) => ({
    name: language.title,
    language,
    sources: [],
    distance: contractCall(),
    errors: {},
    limits: true,
    allowDrift: false,
  }));
}
