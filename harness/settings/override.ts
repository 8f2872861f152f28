import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LANGUAGES } from '../targets/languages.ts';
import type { TargetSettings } from '../targets/target.ts';
import { contractCall, type Shorthand } from './shorthand.ts';

/** Code that the settings name too keeps all that they say of it. Other code gets only what they say of all. */
export function inherit(target: TargetSettings, recorded: TargetSettings[]): TargetSettings {
  const kin = recorded.filter(({ language }) => language === target.language);
  const same = kin.find(({ sources }) => isDeepStrictEqual(absolute(sources), absolute(target.sources)));
  if (same) return { ...same, distance: same.distance ?? target.distance, compared: undefined };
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

export function override(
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

const absolute = (paths: string[]) => new Set(paths.map((path) => resolve(path)));
