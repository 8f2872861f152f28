import type { Choices } from '../contract/choices.ts';
import { type Call, SHAPES, shapeOf } from '../operations/call.ts';
import { LANGUAGES } from '../targets/languages.ts';
import type { TargetSettings } from '../targets/target.ts';

/** At most one target in each language, as the flags give them. Absent means "not said". */
export interface Shorthand {
  /** By language, in the order in which they were given. */
  sources: Record<string, string[]>;
  calls: Record<string, string | undefined>;
  /** False overrides a host in the settings. */
  host?: string | false;
  errors: Record<string, string>;
  limits?: boolean;
  allowDrift?: boolean;
  data?: string;
  queries?: string;
}

export interface PlanFlags extends Shorthand, Partial<Pick<Choices, 'metric' | 'unit'>> {
  spec?: string;
  save?: boolean;
  accept?: boolean;
}

/** The targets that are named, each under its language's title. */
export function namedTargets({
  sources,
  calls,
  host,
  errors,
  limits = true,
  allowDrift = false,
}: Shorthand): TargetSettings[] {
  return Object.entries(sources).map(([key, sources]) => {
    const language = LANGUAGES[key];
    const where = (language.runsOnHost && host) || undefined;
    return {
      name: language.title,
      language,
      sources,
      distance: contractCall(calls[key]),
      host: where,
      errors,
      limits,
      allowDrift,
    };
  });
}

/** A call that is held to the contract: to its cut-off form if it uses `max`. */
export function contractCall(expression?: string): Call {
  const shape = (expression && shapeOf(expression)) || 'pair';
  return { operation: shape === 'cutOff' ? 'cutOff' : 'distance', shape, expression };
}

/** Why a call cannot be held to the contract, if it cannot. */
export function unfitForContract({ shape, expression }: Call): string | undefined {
  if (shape === 'pair' || shape === 'cutOff') return undefined;
  return `${expression} uses ${SHAPES[shape].join(' and ')}, so it can be held only to another target, with \`edit-parity compare\`. The contract needs a and b.`;
}

/** Why the flags cannot be applied to these targets, if they cannot. */
export function faultIn(flags: Shorthand, targets: TargetSettings[]): string | undefined {
  const key = Object.keys(flags.calls).find(
    (key) => flags.calls[key] && targets.filter(({ language }) => language === LANGUAGES[key]).length > 1,
  );
  if (key)
    return `--${LANGUAGES[key].call.flag} could be for several targets in the settings. Name one's code with --${key}.`;
  return (
    idleChoice(flags, targets, '--')?.message ??
    targets.map(({ distance }) => distance && unfitForContract(distance)).find(Boolean)
  );
}

/** Says which choice would have no effect. `prefix` is how a choice's name starts where it was made. */
export function idleChoice(
  { sources, calls, host }: Shorthand,
  targets: TargetSettings[],
  prefix: string,
): { key: string; message: string } | undefined {
  for (const [key, { title, call }] of Object.entries(LANGUAGES)) {
    if (calls[key] === undefined || targets.some(({ language }) => language === LANGUAGES[key])) continue;
    const [named] = Object.keys(sources).filter((other) => calls[other] === undefined);
    // Settings of version 1 have a key for Swift's call alone.
    const instead = prefix && named ? ` For --${named}, the flag is --${LANGUAGES[named].call.flag}.` : '';
    return {
      key: call.flag,
      message: `${prefix}${call.flag} says how to call your ${title}, so it needs ${prefix}${key}.${instead}`,
    };
  }
  const isHostIdle = host && !targets.some(({ language }) => language.runsOnHost);
  return isHostIdle
    ? { key: 'host', message: `${prefix}host runs only Swift, so it needs ${prefix}swift.` }
    : undefined;
}
