import type { Choices } from '../contract/choices.ts';
import { packagePath } from '../package-root.ts';
import { CannotCheck } from '../problem.ts';
import { SHIPPED } from '../targets/shipped/languages.ts';
import type { TargetSettings } from '../targets/target.ts';
import { heldToEachOther } from './comparisons.ts';
import { findSpec, hasContract } from './find-spec.ts';
import { inherit, override } from './override.ts';
import { readSettings } from './read.ts';
import { refusalOf, type Situation } from './refusals.ts';
import type { Settings } from './settings.ts';
import { contractCall, namedTargets, type PlanFlags } from './shorthand.ts';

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

/** Lays the flags over the settings of the spec in force. `compare` holds no target to the contract. */
export function resolvePlan(flags: PlanFlags, command: 'check' | 'compare' = 'check'): Plan {
  const { directory, origin } = findSpec(flags.spec);
  const recorded = readSettings(directory);
  const named = namedTargets(flags).flatMap((target) => inherit(target, recorded?.targets ?? []));
  const source = named.length > 0 ? 'flags' : recorded ? 'settings' : 'shipped';
  const listed =
    source === 'flags'
      ? { targets: named, comparisons: [] }
      : (recorded ?? { targets: shippedTargets(), comparisons: [] });
  const chosen = {
    comparisons: listed.comparisons,
    targets: listed.targets.map((target) => override(target, flags)),
  };
  const { targets, comparisons } = command === 'compare' ? comparedOnly(chosen, source) : chosen;

  // Settings that hold a target to the contract need one. A folder that only compares need not have any.
  const hasOwnContract =
    origin !== 'fallback' &&
    (!recorded || hasContract(directory) || recorded.targets.some(({ distance }) => distance));
  const refusal = refusalOf(flags, {
    command,
    directory,
    origin,
    source,
    hasOwnContract,
    targets,
    comparisons,
  });
  if (refusal) throw new CannotCheck(refusal);
  const { data = recorded?.data, queries = recorded?.queries } = flags;
  return {
    spec: hasOwnContract ? directory : packagePath('spec'),
    settingsFolder: source === 'settings' ? directory : undefined,
    choices: { metric: flags.metric, unit: flags.unit },
    targets,
    comparisons,
    data,
    queries,
    isShipped: source === 'shipped',
  };
}

function comparedOnly({ targets, comparisons }: Settings, source: Situation['source']): Settings {
  if (source === 'flags') return heldToEachOther(targets);
  return {
    targets: targets.flatMap((target) => (target.compared ? { ...target, distance: undefined } : [])),
    comparisons,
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
