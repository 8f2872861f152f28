import type { Answer } from '../compare/answer.ts';
import type { RuleName } from '../contract/rules.ts';
import { charactersOf } from '../operations/graphemes.ts';
import { type Case, type Oracle, textsOf } from '../operations/operation.ts';
import { errorKindOf } from '../protocol/wire.ts';

/** The rule that a case is most about, when no known mistake says. */
export function ruleOf(found: Case, actual: Answer | undefined, oracle: Oracle): RuleName {
  const { operation, input } = found;
  const texts = textsOf(found);
  const expected = operation.expected(input, oracle);
  const errors = [expected, actual].flatMap(
    (answer) => (typeof answer === 'string' && errorKindOf(answer)) || [],
  );
  if (errors.includes('badOption')) return 'bad-option';
  return (
    operation.rule?.(input, expected) ?? ruleOfLimits(errors, texts, oracle) ?? ruleOfTexts(texts, oracle)
  );
}

function ruleOfLimits(
  errors: string[],
  texts: string[],
  { contract: { limits }, split }: Oracle,
): RuleName | undefined {
  if (errors.includes('workLimit')) return errors.includes('inputLimit') ? 'check-order' : 'work-limit';
  if (!errors.includes('inputLimit')) return undefined;
  const share = (size: (text: string) => number, limit: number) => Math.max(...texts.map(size)) / limit;
  const ofBytes = share((text) => Buffer.byteLength(text), limits.bytes);
  return ofBytes > 1 || ofBytes > share((text) => split(text).length, limits.characters)
    ? 'byte-limit'
    : 'character-limit';
}

function ruleOfTexts(texts: string[], { unicode, split }: Oracle): RuleName {
  const spellings = texts.flatMap((text) => charactersOf(text, unicode));
  if (texts.some((text) => !text.isWellFormed())) return 'lone-surrogate';
  if (new Set(texts.flatMap((text) => split(text))).size < new Set(spellings).size)
    return 'canonical-equivalence';
  if (spellings.some((spelling) => spelling.length > 1)) return 'grapheme-clusters';
  return texts.includes('') ? 'empty-input' : 'levenshtein';
}
