import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { CheckOptions, ExplainOptions } from '../check/options.ts';
import { CannotCheck } from '../problem.ts';
import { type Choices, idleChoice, namesCode } from './choices.ts';
import { findSpec } from './find-spec.ts';
import { SETTINGS_FILE } from './places.ts';
import { readSettings } from './settings-file.ts';

export type ResolvedOptions = ExplainOptions & Pick<CheckOptions, 'limits' | 'allowDrift'>;

/** Lays the flags over the settings of the spec in force. */
export function resolveOptions(flags: Choices & { spec?: string }): ResolvedOptions {
  const { directory, origin } = findSpec(flags.spec);
  const settings = readSettings(directory);
  const choices = settings ? override(settings, flags) : flags;
  if (origin === 'user' && !namesCode(choices)) {
    throw new CannotCheck(
      `The spec in ${directory} has no ${SETTINGS_FILE} to say what to check. Give --swift, --ts or --command, or record them with \`edit-parity init\`.`,
    );
  }
  const idle = idleChoice(choices, '--');
  if (idle) throw new CannotCheck(idle.message);
  const { swift, call, ts, command, host, errors, limits = true, allowDrift = false } = choices;
  return { spec: directory, swift, call, ts, command, host: host || undefined, errors, limits, allowDrift };
}

/** Naming any code replaces all the code that the settings name. Their `call` belongs to their Swift files. */
function override(settings: Choices, flags: Choices): Choices {
  const { swift, ts, command } = namesCode(flags) ? flags : settings;
  const isTheirSwift = isDeepStrictEqual(absolute(swift), absolute(settings.swift));
  return {
    swift,
    ts,
    command,
    call: flags.call ?? (isTheirSwift ? settings.call : undefined),
    host: flags.host ?? (swift.length > 0 ? settings.host : undefined),
    errors: { ...settings.errors, ...flags.errors },
    limits: flags.limits ?? settings.limits,
    allowDrift: flags.allowDrift ?? settings.allowDrift,
  };
}

function absolute(paths: string[]): Set<string> {
  return new Set(paths.map((path) => resolve(path)));
}
