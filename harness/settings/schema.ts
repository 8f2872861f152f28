import { z } from 'zod';
import { REFUSALS } from '../protocol/answer.ts';
import { LANGUAGES } from '../targets/languages.ts';
import { flag, list, mapping, oneOf } from '../yaml/values.ts';

export const VERSION = 2;

const text = z.string('must be text').regex(/\S/, 'must be text');
const texts = z.preprocess((value) => (typeof value === 'string' ? [value] : value), list(text));
const version = z.enum(['1', '2'], `must be 1 or ${VERSION} for this release of edit-parity`);

/** One key for each language. */
const sources = Object.fromEntries(
  Object.entries(LANGUAGES).map(([key, { hasManySources }]) => [
    key,
    (hasManySources ? texts : text.transform((source) => [source])).optional(),
  ]),
);

const options = {
  errors: z.record(z.string(), oneOf(REFUSALS), 'must be a mapping of their names to kinds').default({}),
  host: text.optional(),
  limits: flag.optional(),
  'allow-drift': flag.optional(),
};

/** It stands in the protocol's requests, and keeps its place in a mapping. */
const name = z.string().regex(/^\p{L}[\p{L}\p{N}_. -]*$/u);
const named = <Item extends z.ZodType>(item: Item, what: string) =>
  z.record(name, item, {
    error: ({ code }) =>
      code === 'invalid_key'
        ? 'must be a name of letters, digits and dashes that starts with a letter'
        : `must be a mapping of ${what}`,
  });

const target = mapping({ ...sources, distance: text.optional(), ...options });

export const settingsSchema = mapping({
  version,
  targets: named(target, 'names to targets').default({}),
  compare: named(named(text, 'targets to calls'), 'names to comparisons').default({}),
  data: text.optional(),
  queries: text.optional(),
});

/** Version 1 has the flags for keys. */
export const firstSchema = mapping({ version, ...sources, call: text.optional(), ...options });

export function sourcesIn(written: object): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(written).filter(([key, value]) => key in LANGUAGES && value?.length > 0),
  );
}
