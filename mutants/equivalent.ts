import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';

const schema = z.array(z.strictObject({ reason: z.string(), mutants: z.array(z.string()) }));

/** Why each listed mechanical mutant gives the same answers as the library, by its name. */
export function equivalentMutants(): Map<string, string> {
  const groups = schema.parse(parse(readFileSync(new URL('equivalent.yaml', import.meta.url), 'utf8')));
  return new Map(groups.flatMap(({ reason, mutants }) => mutants.map((name) => [name, reason] as const)));
}
