import type { Contract } from '../../../ts-ref/reference/contract.ts';
import { textOf } from '../../../ts-ref/reference/unicode.ts';
import { graphemes } from '../../operations/graphemes.ts';
import type { ContractCase } from '../../operations/operation.ts';
import { preprocess } from '../../operations/preprocess.ts';

const SAMPLE_LIMITS = { bytes: 1000, characters: 1000, cells: 0 };
const FOLDABLE = '\uFF21\uFF76\uFF9E\u1E9E\u0130\u1EC6\u0401\u0419\u0403\u03B1\u0345\u0301\uD55C';

/** Cases that show a change in the rules for splitting or preprocessing, though a spec has no fixture for it. */
export function sampleCases({ unicode: { data } }: Contract): (ContractCase & { name: string })[] {
  const classes = {
    ...data.breakClass,
    Linker: data.conjunctClass.Linker,
    Consonant: data.conjunctClass.Consonant,
    Pictographic: data.pictographic,
  };
  const members = Object.values(classes).map(([[first]]) => first);
  const splits = Object.keys(classes).map((name, index) => ({
    name: `${name} beside each class`,
    operation: graphemes,
    input: { text: textOf(members.flatMap((other) => [members[index], other])) },
  }));
  const folds = Array.from({ length: 8 }, (_, bits) => {
    const [foldWidth, foldCase, removeAccents] = [4, 2, 1].map((bit) => (bits & bit) !== 0);
    const steps = { foldWidth, foldCase, removeAccents, foldVariants: true };
    const input = { text: FOLDABLE, steps, limits: SAMPLE_LIMITS };
    return { name: `preprocessing steps ${bits.toString(2).padStart(3, '0')}`, operation: preprocess, input };
  });
  return [...splits, ...folds];
}
