import type { Contract } from '../../ts-ref/reference/contract.ts';

/** The contract's rules by name, each stated in Markdown with the contract's own values, or `false` where it does not apply. */
export const RULES = {
  levenshtein: ({ metric }) =>
    `The distance is the fewest insertions, deletions and substitutions of one character${metric === 'osa' ? ', and swaps of two,' : ''} that turn one text into the other.`,
  'swap-costs-two': ({ metric }) =>
    metric === 'levenshtein' && 'Swapping two neighbours is not an edit of its own, so it costs 2.',
  'swap-costs-one': ({ metric }) =>
    metric === 'osa' &&
    'Swapping two neighbours is one edit, and neither is edited again: `CA` to `ABC` costs 3. So the triangle inequality does not hold.',
  'grapheme-clusters': ({ unit, unicode }) =>
    `${unit === 'grapheme' ? 'A character' : 'Each piece that `graphemes` gives'} is an extended grapheme cluster of Unicode ${unicode.data.version}, whatever version the runtime has.`,
  'exact-units': ({ unit }) =>
    unit !== 'grapheme' &&
    `A character is one ${unit === 'scalar' ? 'Unicode scalar' : 'UTF-16 unit'}, and two are the same only when they are the same number. Nothing is normalized.`,
  'canonical-equivalence': ({ unit }) =>
    unit === 'grapheme' && 'Two characters are the same when they are canonically equivalent.',
  'split-then-compare': ({ unit }) =>
    unit === 'grapheme' &&
    'A text is split as it was given, and only then are its characters compared. Equivalent texts that split differently are not at distance 0.',
  'no-folding': () => 'The distance folds nothing: not case, width, accents or compatibility forms.',
  'exact-text': () =>
    'Every character counts as itself. Nothing is trimmed, dropped or taken for a separator, be it a space, NUL or U+FEFF.',
  'lone-surrogate': ({ unit }) =>
    `A lone surrogate counts as U+FFFD, which is 3 bytes.${unit === 'grapheme' ? '' : ' Swift cannot hold one, so the plain distance is not asked about it.'}`,
  'byte-limit': ({ limits }) =>
    limits.bytes < Infinity &&
    `An input of more than ${limits.bytes} UTF-8 bytes is refused with \`inputLimit\`.`,
  'character-limit': ({ limits }) =>
    limits.characters < Infinity &&
    `An input of more than ${limits.characters} characters is refused with \`inputLimit\`.`,
  'empty-input': () => 'The distance to the empty text is the number of characters in the other.',
  'work-limit': ({ limits }) =>
    limits.cells < Infinity &&
    `A pair whose character counts multiply to more than ${limits.cells} is refused with \`workLimit\`.`,
  'check-order': () =>
    'The checks come in this order, and before any shortcut: bytes, characters, an empty input, work. A refusal never turns into a number.',
  'caller-limits': () => 'A caller may pass other limits, smaller or larger. No limit causes an overflow.',
  'caller-metric': () => "A caller may choose the metric for one call, in place of the contract's.",
  'cut-off': () =>
    'The cut-off form gives the distance when that is at most the maximum, and otherwise says "further". It refuses what the distance refuses.',
  'bad-option': () =>
    'A negative limit, maximum or budget, or a search for fewer than one match, is `badOption`. That is decided first.',
  'preprocess-width': () => 'Width folding maps full-width and half-width forms to their ordinary ones.',
  'preprocess-case': () => "Case folding is Unicode's full folding, in every locale.",
  'preprocess-variants': ({ preprocessing }) =>
    hasReplacements(preprocessing) &&
    'Variant folding replaces or removes each scalar that the table of replacements lists, in text that is decomposed.',
  'preprocess-emoji': ({ preprocessing }) =>
    hasReplacements(preprocessing) &&
    'Variant folding neither splits an emoji nor joins one to what is before it. Where removing the scalars just before a part of an emoji would split it off, the last of them stays. Where it would join it, all stay.',
  'preprocess-accents': () =>
    'Accent removal drops a combining mark only when the table of accents lists it for the nearest starter before it.',
  'preprocess-form': ({ preprocessing }) =>
    `Preprocessing (version ${preprocessing.version}) is width, NFD, case, ${hasReplacements(preprocessing) ? 'variants, ' : ''}accents, then NFC. All but NFD and NFC can each be switched off. Equivalent texts give the same output, and a second pass changes nothing.`,
  'preprocess-limits': () => 'The byte and character limits apply before preprocessing, and again after it.',
  'search-category': () =>
    'A search in a category looks only at candidates whose category is canonically equivalent to it. The others cost nothing and are not reported.',
  'search-not-computed': () =>
    'Each candidate passes these steps in order: category, input limits, length difference, work limit, budget. One that is refused or not reached is reported with the reason, and is never ranked.',
  'search-budget': ({ search: { budget } }) =>
    `A request may compare ${budget.candidates} candidates and ${budget.cells} cells by default. In input order, each candidate that reaches the budget spends 1 and the product of the two character counts, however it is computed.`,
  'search-ranking': ({ search }) =>
    `Matches are ranked by distance, then those equivalent to the query before preprocessing, then input position. By default a search gives the best ${search.limit} within a distance of at most ${search.maxDistance}.`,
  'search-metric': ({ search }) =>
    `A search has its own metric, ${search.metric}: a swap of neighbours is ${search.metric === 'osa' ? 'one typo' : 'two typos'}.`,
  'search-proportion': ({ search: { charactersPerTypo, maxDistance } }) =>
    charactersPerTypo !== undefined &&
    `By default a match may have one typo for each ${charactersPerTypo} characters of the preprocessed query, rounded down, and at most ${maxDistance}. A maximum that the caller gives is exact.`,
  'search-empty-query': () =>
    'A query that is empty after preprocessing has no suggestions, and the status `emptyQuery`.',
} satisfies Record<string, (contract: Contract) => string | false>;

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** Whether the rule is one of this contract's. */
export function isInForce(rule: RuleName, contract: Contract): boolean {
  return RULES[rule](contract) !== false;
}

function hasReplacements({ replacements }: Contract['preprocessing']): boolean {
  return Object.keys(replacements).length > 0;
}
