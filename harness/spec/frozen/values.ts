import { hash } from 'node:crypto';
import type { Contract } from '../../../ts-ref/reference/contract.ts';

export type FrozenValues = Record<string, string | number>;

/** What a contract means by leaving these keys out. */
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
  return {
    version,
    unicode: data.version,
    'unicode.tables': digest([data.breakClass, data.conjunctClass, data.pictographic, equivalence]),
    metric,
    unit,
    'limits.bytes': orNone(limits.bytes),
    'limits.characters': orNone(limits.characters),
    'limits.cells': orNone(limits.cells),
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
}

const orNone = (limit: number) => (limit === Infinity ? 'none' : limit);

function digest(value: unknown): string {
  return `sha256:${shortHash(JSON.stringify(value))}`;
}

/** Frozen answers and bundles store this, so it cannot change. */
export function shortHash(text: string): string {
  return hash('sha256', text).slice(0, 12);
}
