import { createHash } from 'node:crypto';
import type { Contract } from '../../../ts-ref/reference/contract.ts';

export type FrozenValues = Record<string, string | number>;

/** All that decides an answer, by its key in the contract. Tables stand as digests. */
export function valuesOf(contract: Contract): FrozenValues {
  const {
    version,
    unicode: { data },
    limits,
    preprocessing,
    search,
  } = contract;
  const equivalence = [data.decomposition, data.combiningClass];
  return {
    version,
    unicode: data.version,
    'unicode.tables': digest([data.breakClass, data.conjunctClass, data.pictographic, equivalence]),
    'limits.bytes': limits.bytes,
    'limits.characters': limits.characters,
    'limits.cells': limits.cells,
    'preprocessing.version': preprocessing.version,
    'preprocessing.accents': digest(preprocessing.accents),
    'preprocessing.tables': digest([
      data.widthFolding,
      data.caseFolding,
      data.script,
      data.compositionExclusions,
      equivalence,
    ]),
    'search.maxDistance': search.maxDistance,
    'search.limit': search.limit,
    'search.budget.candidates': search.budget.candidates,
    'search.budget.cells': search.budget.cells,
  };
}

function digest(value: unknown): string {
  return `sha256:${createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)}`;
}
