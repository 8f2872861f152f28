import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { TargetSettings } from '../targets/target.ts';
import { contractCall, type Shorthand } from './shorthand.ts';

/** Code that the settings name too keeps all that they say of it. Other code gets only what they say of all. */
export function inherit(target: TargetSettings, recorded: TargetSettings[]): TargetSettings[] {
  const same = recorded
    .filter(({ language }) => language === target.language)
    .filter(({ sources }) => isDeepStrictEqual(absolute(sources), absolute(target.sources)));
  const meant = meantBy(target.distance?.expression, same);
  if (meant.length === 0) return [withShared(target, recorded)];
  return meant.map((each) => ({ ...each, distance: each.distance ?? target.distance, compared: undefined }));
}

export function override(
  target: TargetSettings,
  { calls, host, errors, limits, allowDrift }: Shorthand,
): TargetSettings {
  const call = calls[target.language.key];
  return {
    ...target,
    distance: call === undefined ? target.distance : contractCall(call),
    host: (target.language.runsOnHost && (host ?? target.host)) || undefined,
    errors: { ...target.errors, ...errors },
    limits: limits ?? target.limits,
    allowDrift: allowDrift ?? target.allowDrift,
  };
}

/** Several targets may name one file. Without a call all of them are meant, so that none goes unchecked. */
function meantBy(call: string | undefined, same: TargetSettings[]): TargetSettings[] {
  const held = same.filter(({ distance }) => distance);
  if (held.length === 0) return same.slice(0, 1);
  if (held.length === 1 || call === undefined) return held;
  return held.filter(({ distance }) => distance?.expression === call).slice(0, 1);
}

function withShared(target: TargetSettings, recorded: TargetSettings[]): TargetSettings {
  if (recorded.length === 0) return target;
  const sharedErrors = Object.entries(recorded[0].errors).filter(([name, kind]) =>
    recorded.every(({ errors }) => errors[name] === kind),
  );
  return {
    ...target,
    host: recorded.find(({ language }) => language === target.language)?.host,
    errors: Object.fromEntries(sharedErrors),
    limits: recorded.some(({ limits }) => limits),
    allowDrift: recorded.every(({ allowDrift }) => allowDrift),
  };
}

const absolute = (paths: string[]) => new Set(paths.map((path) => resolve(path)));
