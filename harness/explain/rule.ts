import { graphemesOf } from '../../ts-ref/reference/characters.ts';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Answer } from '../compare/answer.ts';
import { errorKindOf, expectedLine } from '../compare/answer.ts';
import type { RuleName } from '../contract/rules.ts';
import { type Case, textsOf } from '../operations/operation.ts';

/** The rule that a case is most about, when no known mistake says. */
export function ruleOf(found: Case, actual: Answer | undefined, oracle: Contract): RuleName {
  const { operation, input } = found;
  const texts = textsOf(found);
  const expected = expectedLine(operation, input, oracle);
  const errors = [expected, actual].flatMap(
    (answer) => (typeof answer === 'string' && errorKindOf(answer)) || [],
  );
  if (errors.includes('badOption')) return 'bad-option';
  return (
    operation.rule?.(input, expected) ?? ruleOfLimits(errors, texts, oracle) ?? ruleOfTexts(texts, oracle)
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

function ruleOfTexts(texts: string[], { unicode, split }: Contract): RuleName {
  const spellings = texts.flatMap((text) => graphemesOf(text, unicode));
  if (texts.some((text) => !text.isWellFormed())) return 'lone-surrogate';
  if (new Set(texts.flatMap((text) => split(text))).size < new Set(spellings).size)
    return 'canonical-equivalence';
  if (spellings.some((spelling) => spelling.length > 1)) return 'grapheme-clusters';
  return texts.includes('') ? 'empty-input' : 'levenshtein';
}
