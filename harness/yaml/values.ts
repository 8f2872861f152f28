/** Schemas for YAML that is read as strings. Each also tells editors, which guess types, what to accept. */
import { z } from 'zod';

export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys' ? `the keys here are ${keys}` : `must be a mapping of ${keys}`,
  });
}

export function list<Item extends z.ZodType>(item: Item) {
  return z.array(item, 'must be a list');
}

export function oneOf<const Word extends string>(words: readonly Word[]) {
  return z.enum(words, `must be one of ${words.join(', ')}`);
}

/** A list of words, or one by itself. */
export function someOf<const Word extends string>(words: readonly Word[]) {
  return z
    .union(
      [oneOf(words), list(oneOf(words)).min(1, 'must not be empty')],
      `must be one or a list of ${words.join(', ')}`,
    )
    .transform((written) => [written].flat() as Word[]);
}

/** Any text. An editor takes 007, no and null for other types. */
export function scalar(expectation = 'must be text') {
  return z.string(expectation).meta({ type: ['string', 'number', 'boolean', 'null'] });
}

export function whole(minimum = 0, maximum = Number.MAX_SAFE_INTEGER) {
  const from = minimum > Number.MIN_SAFE_INTEGER ? ` from ${minimum}` : '';
  const to = maximum < Number.MAX_SAFE_INTEGER ? ` to ${maximum}` : '';
  const error = `must be a whole number${from}${to}`;
  return z
    .string(error)
    .regex(/^-?\d+$/, { error, abort: true })
    .refine((digits) => Number.isSafeInteger(Number(digits)), {
      error: to ? error : 'must be below 2^53',
      abort: true,
    })
    .refine((digits) => minimum <= Number(digits) && Number(digits) <= maximum, { error, abort: true })
    .meta({ type: ['integer', 'string'], minimum, maximum })
    .transform(Number);
}

export const flag = z
  .string('must be true or false')
  .meta({ type: ['boolean', 'string', 'integer'] })
  .pipe(z.stringbool('must be true or false'));
