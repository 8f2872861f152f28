import { Option, type OptionValues } from 'commander';
import { z } from 'zod';
import { METRICS, UNITS } from '../../ts-ref/reference/contract.ts';
import { CannotCheck } from '../problem.ts';
import { REFUSALS } from '../protocol/answer.ts';
import { fileReports } from '../reports/index.ts';
import type { Shorthand } from '../settings/shorthand.ts';
import { LANGUAGES } from '../targets/languages.ts';
import type { Group } from './options.ts';

type Flags = Shorthand & Omit<z.output<typeof schema>, keyof Shorthand>;

/** Validates what commander collected, and refuses all that is wrong at once. */
export function readFlags(values: OptionValues): Flags {
  const isLocal = values.host === false;
  const calls = Object.values(LANGUAGES).map(({ call }) => [call.flag, values[attributeOf(call.flag)]]);
  const { data, error } = schema.safeParse({
    ...values,
    ...Object.fromEntries(calls),
    host: isLocal ? undefined : values.host,
  });
  if (data) {
    const named = Object.keys(values).filter((key) => key in LANGUAGES);
    return {
      ...data,
      sources: Object.fromEntries(named.map((key) => [key, values[key]])),
      calls: Object.fromEntries(
        Object.entries(LANGUAGES).map(([key, { call }]) => [key, Reflect.get(data, call.flag)]),
      ),
      errors: data.error,
      host: isLocal ? false : data.host,
    };
  }
  throw new CannotCheck(
    error.issues.map(({ path, message }) => ({ message: `--${String(path[0])} ${message}` })),
  );
}

/** The flags of these groups as they were given, for a command that repeats a run. */
export function typedFlags(values: OptionValues, ...groups: Group[]): string[] {
  const known = groups.flatMap(({ options }) => Object.keys(options).map((flags) => new Option(flags)));
  return Object.entries(values).flatMap(([name, value]) => {
    const flag = known.find(
      (option) => option.attributeName() === name && option.negate === (value === false),
    )?.long;
    if (flag === undefined) return [];
    return Array.isArray(value) ? value.flatMap((each) => [flag, each]) : flag;
  });
}

const attributeOf = (flag: string) => new Option(`--${flag}`).attributeName();

const MOST_RUNS = 1_000_000;

const expecting = (what: string) => ({
  error: ({ input }: { input: unknown }) => `needs ${what}, but got "${input}".`,
});

// An unset shell variable gives an empty value, and a forgotten value swallows the next flag.
const text = (what: string) => z.string().regex(/^(?!--)\s*\S/, expecting(what));

const integer = (what: string, least: number, most: number) =>
  z
    .string()
    .refine((value) => /^-?\d+$/.test(value) && +value >= least && +value <= most, expecting(what))
    .transform(Number);

const once = <Value>(value: z.ZodType<Value, string>) =>
  z
    .array(value)
    .max(1, { error: ({ input }) => `takes one value, but was given ${(input as unknown[]).length} times.` })
    .transform(([first]) => first)
    .optional();

const errorNames = z
  .array(
    z
      .string()
      .regex(
        new RegExp(`^.+=(${REFUSALS.join('|')})$`),
        expecting(`THEIRS=KIND, where KIND is one of ${REFUSALS.join(', ')}`),
      )
      .transform((value) => value.split(/=(?=\w+$)/)),
  )
  .refine((pairs) => new Set(pairs.map(String)).size === new Map(pairs as [string, string][]).size, {
    error: 'gives two kinds for one error.',
    when: ({ issues }) => issues.length === 0,
  })
  .transform((pairs): Record<string, string> => Object.fromEntries(pairs));

const schema = z.object({
  ...(Object.fromEntries(
    Object.entries(LANGUAGES).flatMap(([key, { title, source, call, hasManySources }]) => [
      [key, hasManySources ? z.array(text(source.noun)).optional() : once(text(source.noun))],
      [call.flag, once(text(`a ${title} expression`))],
    ]),
  ) as Record<never, never>),
  error: errorNames.default({}),
  host: once(text('an SSH destination')),
  limits: z.boolean().optional(),
  allowDrift: z.boolean().optional(),
  metric: once(z.enum(METRICS, expecting(`one of ${METRICS.join(', ')}`))),
  unit: once(z.enum(UNITS, expecting(`one of ${UNITS.join(', ')}`))),
  spec: once(text('a folder')),
  suite: z.array(text("a suite's name")).default([]),
  seed: once(integer('a whole number', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  runs: once(integer('a whole number from 1 to 1,000,000', 1, MOST_RUNS)),
  save: z.boolean().default(false),
  accept: z.boolean().default(false),
  data: once(text('a file')),
  queries: once(text('a file')),
  compare: once(z.string().regex(/^\p{L}[\p{L}\p{N}_-]*$/u, expecting('a name such as is-match'))),
  runner: once(text("a runner's label")),
  from: once(text('a git URL or a tarball')),
  ...Object.fromEntries(fileReports.map(({ name }) => [name, once(text('a file name'))])),
});
