import type { Selection } from '../check/options.ts';

/** What to check and what to waive, as the flags or the settings file give them. Absent means "not said". */
export interface Choices extends Omit<Selection, 'host'> {
  /** False overrides a host in the settings. */
  host?: string | false;
  errors: Record<string, string>;
  limits?: boolean;
  allowDrift?: boolean;
}

export function namesCode({ swift, ts, command }: Choices): boolean {
  return swift.length > 0 || ts !== undefined || command !== undefined;
}

/** Says which choice would have no effect. `prefix` is how a choice's name starts where it was made. */
export function idleChoice(choices: Choices, prefix: string): { key: string; message: string } | undefined {
  if (choices.swift.length > 0) return undefined;
  if (choices.call !== undefined) {
    return { key: 'call', message: `${prefix}call says how to call your Swift, so it needs ${prefix}swift.` };
  }
  if (choices.host && namesCode(choices)) {
    return { key: 'host', message: `${prefix}host runs only Swift, so it needs ${prefix}swift.` };
  }
  return undefined;
}
