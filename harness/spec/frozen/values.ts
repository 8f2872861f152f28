import { createHash } from 'node:crypto';
import type { Contract } from '../../../ts-ref/reference/contract.ts';

export type FrozenValues = Record<string, string | number>;

/** What a contract means by leaving these keys out. Such a value is left out of the record too. */
export const UNSTATED: FrozenValues = {
  metric: 'levenshtein',
  unit: 'grapheme',
  'limits.bytes': 'none',
  'limits.characters': 'none',
  'limits.cells': 'none',
  'preprocessing.replacements': digest({}),
  'search.metric': 'levenshtein',
  'search.charactersPerTypo': 'none',
};

/** All that decides an answer, by its key in the contract. Tables stand as digests. */
export function valuesOf(contract: Contract): FrozenValues {
  const {
    version,
    unicode: { data },
    metric,
    unit,
    limits,
    preprocessing,
    search,
  } = contract;
  const equivalence = [data.decomposition, data.combiningClass];
  const values = {
    version,
    unicode: data.version,
    'unicode.tables': digest([data.breakClass, data.conjunctClass, data.pictographic, equivalence]),
    metric,
    unit,
    'limits.bytes': limits.bytes,
    'limits.characters': limits.characters,
    'limits.cells': limits.cells,
    'preprocessing.version': preprocessing.version,
    'preprocessing.accents': digest(preprocessing.accents),
    'preprocessing.replacements': digest(preprocessing.replacements),
    'preprocessing.tables': digest([
      data.widthFolding,
      data.caseFolding,
      data.script,
      data.compositionExclusions,
      equivalence,
    ]),
    'search.metric': search.metric,
    'search.maxDistance': search.maxDistance,
    'search.charactersPerTypo': search.charactersPerTypo ?? 'none',
    'search.limit': search.limit,
    'search.budget.candidates': search.budget.candidates,
    'search.budget.cells': search.budget.cells,
  };
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => value !== Infinity && value !== UNSTATED[key]),
  );
}

function digest(value: unknown): string {
  return `sha256:${createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)}`;
}
