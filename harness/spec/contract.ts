import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath } from '../package-root.ts';
import type { Terms } from './spec.ts';
import { loadUnicode } from './unicode.ts';

const count = z.string().regex(/^\d+$/).transform(Number);
const range = z.string().transform((text): [number, number] => {
  const [first, last = first] = text.split('..').map((hex) => Number.parseInt(hex, 16));
  return [first, last];
});
const ranges = z.array(range).default([]);
const accent = z.strictObject({
  scripts: z.array(z.string()).default([]),
  bases: ranges,
  except: ranges,
  marks: ranges,
});

const contractSchema = z.strictObject({
  version: count,
  unicode: z.string(),
  limits: z.strictObject({ bytes: count, characters: count, cells: count }),
  preprocessing: z.strictObject({ version: count, accents: z.array(accent) }),
  search: z.strictObject({
    maxDistance: count,
    limit: count,
    budget: z.strictObject({ candidates: count, cells: count }),
  }),
});

/** Reads the contract of a spec folder, the package's own by default. */
export function loadTerms(directory = packagePath('spec')): Terms {
  const source = readFileSync(join(directory, 'contract.yaml'), 'utf8');
  const contract = contractSchema.parse(parse(source, { schema: 'failsafe' }));
  return { contract, unicode: loadUnicode(contract.unicode) };
}
