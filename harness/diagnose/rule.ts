import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { RuleName } from '../contract/rules.ts';
import { isContractCase, textsOf } from '../operations/operation.ts';
import { isRefusal } from '../protocol/answer.ts';
import type { Mismatch } from '../run/mismatch.ts';

/** The rule that a case is most about, when no known mistake says. */
export function ruleOf(mismatch: Mismatch, contract: Contract): RuleName | undefined {
  const { operation, input, expected, actual } = mismatch;
  if (!isContractCase(mismatch)) return undefined;
  const texts = textsOf(mismatch);
  const errors = [expected, actual].filter(isRefusal).map(({ name }) => name);
  if (errors.includes('badOption')) return 'bad-option';
  return (
    operation.rule?.(input, expected) ?? ruleOfLimits(errors, texts, contract) ?? ruleOfTexts(texts, contract)
  );
}

function ruleOfLimits(errors: string[], texts: string[], { limits, split }: Contract): RuleName | undefined {
  if (errors.includes('workLimit')) return errors.includes('inputLimit') ? 'check-order' : 'work-limit';
  if (!errors.includes('inputLimit')) return undefined;
  const share = (size: (text: string) => number, limit: number) => Math.max(...texts.map(size)) / limit;
  const ofBytes = share((text) => Buffer.byteLength(text), limits.bytes);
  return ofBytes > 1 || ofBytes > share((text) => split(text).length, limits.characters)
    ? 'byte-limit'
    : 'character-limit';
}

function ruleOfTexts(texts: string[], { unit, characters, split }: Contract): RuleName {
  const spellings = texts.flatMap(characters);
  if (texts.some((text) => !text.isWellFormed())) return 'lone-surrogate';
  if (unit !== 'grapheme' && texts.some((text) => /\P{ASCII}/u.test(text))) return 'exact-units';
  if (new Set(texts.flatMap((text) => split(text))).size < new Set(spellings).size)
    return 'canonical-equivalence';
  if (spellings.some((spelling) => spelling.length > 1)) return 'grapheme-clusters';
  return texts.includes('') ? 'empty-input' : 'levenshtein';
}
