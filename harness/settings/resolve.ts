import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Choices } from '../contract/choices.ts';
import { CannotCheck } from '../problem.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { SHIPPED } from '../targets/shipped/languages.ts';
import type { TargetSettings } from '../targets/target.ts';
import { findSpec } from './find-spec.ts';
import { SETTINGS_FILE } from './places.ts';
import { readSettings, type Settings } from './read.ts';
import { contractCall, idleChoice, namedTargets, type Shorthand, unfitForContract } from './shorthand.ts';

/** What to check, with paths from the working folder. */
export interface Plan extends Settings {
  /** The spec folder. */
  spec: string;
  /** In place of the shipped contract's. */
  choices?: Partial<Choices>;
  /** Whether the targets are the package's own libraries. */
  isShipped: boolean;
}

/** Lays the flags over the settings of the spec in force. */
export function resolvePlan(
  flags: Shorthand & Partial<Pick<Choices, 'metric' | 'unit'>> & { spec?: string; save?: boolean },
): Plan {
  const { directory, origin } = findSpec(flags.spec);
  const recorded = readSettings(directory)?.targets ?? [];
  const named = namedTargets(flags).map((target) => inherit(target, recorded));
  const isShipped = named.length + recorded.length === 0;
  if (origin === 'user' && isShipped) {
    throw new CannotCheck(
      `The spec in ${directory} has no ${SETTINGS_FILE} to say what to check. Give --swift, --ts or --command, or record them with \`edit-parity init\`.`,
    );
  }
  if (origin === 'fallback' && flags.save) {
    throw new CannotCheck(
      '--save needs a spec folder of yours to save into. Run `edit-parity init`, or give --spec DIR.',
    );
  }
  const choices = { metric: flags.metric, unit: flags.unit };
  const [choice] = Object.entries(choices).find(([, value]) => value) ?? [];
  if (choice && (origin === 'user' || origin === 'given' || flags.save)) {
    throw new CannotCheck(
      `--${choice} is for a run with no spec folder. Set \`${choice}\` in the contract in ${directory}.`,
    );
  }
  const chosen = isShipped ? shippedTargets() : named.length > 0 ? named : recorded;
  const targets = chosen.map((target) => override(target, flags));
  const fault =
    idleChoice(flags, targets, '--')?.message ??
    ambiguousCall(flags, targets) ??
    targets.map(({ distance }) => distance && unfitForContract(distance)).find(Boolean);
  if (fault) throw new CannotCheck(fault);
  return { spec: directory, choices, targets, isShipped };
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

/** Code that the settings name too keeps all that they say of it. Other code gets only what they say of all. */
function inherit(target: TargetSettings, recorded: TargetSettings[]): TargetSettings {
  const kin = recorded.filter(({ language }) => language === target.language);
  const same = kin.find(({ sources }) => isDeepStrictEqual(absolute(sources), absolute(target.sources)));
  if (same) return { ...same, distance: same.distance ?? target.distance };
  if (recorded.length === 0) return target;
  const sharedErrors = Object.entries(recorded[0].errors).filter(([name, kind]) =>
    recorded.every(({ errors }) => errors[name] === kind),
  );
  return {
    ...target,
    host: kin[0]?.host,
    errors: Object.fromEntries(sharedErrors),
    limits: recorded.some(({ limits }) => limits),
    allowDrift: recorded.every(({ allowDrift }) => allowDrift),
  };
}

function override(
  target: TargetSettings,
  { calls, host, errors, limits, allowDrift }: Shorthand,
): TargetSettings {
  const [, call] = Object.entries(calls).find(([key]) => LANGUAGES[key] === target.language) ?? [];
  return {
    ...target,
    distance: call === undefined ? target.distance : contractCall(call),
    host: (target.language.runsOnHost && (host ?? target.host)) || undefined,
    errors: { ...target.errors, ...errors },
    limits: limits ?? target.limits,
    allowDrift: allowDrift ?? target.allowDrift,
  };
}

function ambiguousCall({ calls }: Shorthand, targets: TargetSettings[]): string | undefined {
  const key = Object.keys(calls).find(
    (key) => calls[key] && targets.filter(({ language }) => language === LANGUAGES[key]).length > 1,
  );
  return (
    key &&
    `--${LANGUAGES[key].call.flag} could be for several targets in the settings. Name one's code with --${key}.`
  );
}

const absolute = (paths: string[]) => new Set(paths.map((path) => resolve(path)));
