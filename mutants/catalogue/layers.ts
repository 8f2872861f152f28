import type { Edit, Mutant } from '../mutant.ts';

const editing =
  (file: string) =>
  (name: string, ...edits: Edit[]): Mutant => ({ name, file: `ts-ref/reference/${file}`, edits });
const [cutOff, preprocessing, variants, search] = [
  'distance.ts',
  'preprocess.ts',
  'variants.ts',
  'search.ts',
].map(editing);

const FOLD_CASE = 'decompose(fold(scalars, unicode.data.caseFolding), unicode)';
const FOLD_VARIANTS = 'decompose(withReplacements(scalars, contract), unicode)';

/** The example has only the distance, so these edit the plain reference. */
export const layers = [
  cutOff('cut-off excludes its own value', ['answer > max', 'answer >= max']),
  cutOff('cut-off hides a refusal', [
    "typeof answer === 'number' && answer > max",
    "answer === 'workLimit' || Number(answer) > max",
  ]),
  preprocessing('lower case for case folding', [
    FOLD_CASE,
    'decompose(scalarsOf(textOf(scalars).toLowerCase()), unicode)',
  ]),
  preprocessing('Turkish case folding', [
    FOLD_CASE,
    `${FOLD_CASE.replace('scalars', 'scalars.map((s) => (s === 0x49 ? 0x131 : s))')}`,
  ]),
  preprocessing('case folded before decomposing', [
    'scalars = decompose(scalars, unicode);',
    'scalars = decompose(steps.foldCase ? fold(scalars, unicode.data.caseFolding) : scalars, unicode);',
  ]),
  preprocessing('all compatibility forms folded', [
    'fold(scalars, unicode.data.widthFolding)',
    "scalarsOf(original.normalize('NFKC'))",
  ]),
  preprocessing('width folded only with case', [
    'if (steps.foldWidth)',
    'if (steps.foldWidth && steps.foldCase)',
  ]),
  preprocessing('every mark is an accent', [
    '!isAccent(base, scalar, accents, unicode)',
    'unicode.combiningClass(scalar) === 0',
  ]),
  preprocessing('no exceptions among accents', [' && !has(except, base)', '']),
  preprocessing(
    'only the first accent removed',
    ['if (unicode.combiningClass(scalar) === 0) base = scalar;', 'const before = base;\n    base = scalar;'],
    ['base === undefined || !isAccent(base,', 'before === undefined || !isAccent(before,'],
  ),
  preprocessing('output left decomposed', ['compose(scalars, unicode));', 'scalars);']),
  preprocessing('no limits before', ["if (isTooLong(original, contract)) return 'inputLimit';", '']),
  preprocessing('no limits after', ["isTooLong(text, contract) ? 'inputLimit' : { text }", '{ text }']),
  preprocessing('variants never folded', ['if (steps.foldVariants)', 'if (false)']),
  preprocessing('variants always folded', ['if (steps.foldVariants)', 'if (true)']),
  preprocessing('marks left unordered after variants', [
    FOLD_VARIANTS,
    'withReplacements(scalars, contract)',
  ]),
  preprocessing(
    'accents removed before variants',
    ['if (steps.removeAccents) scalars = withoutAccents(scalars, contract);', ''],
    [
      'if (steps.foldVariants)',
      'if (steps.removeAccents) scalars = withoutAccents(scalars, contract);\n  if (steps.foldVariants)',
    ],
  ),
  variants('variants only of the first plane', [
    'replacements[scalar]',
    'replacements[scalar > 0xffff ? -1 : scalar]',
  ]),
  variants('variants cut to one scalar', ['...replacement]', 'replacement[0]]']),
  variants('variants split an emoji', ['isAtRisk ?', 'isAtRisk && !wasJoined ?']),
  variants('variants merge two emoji', ['isAtRisk ?', 'isAtRisk && wasJoined ?']),
  variants('variants join across a removed separator', ['place > removed.length', 'place > 0']),
  variants('variants keep a selector before a joiner', ['wasJoined ? -1 : 0', '0']),
  variants('variants keep only the last separator', ['wasJoined ? -1 : 0', '-1']),
  variants('variants keep all before an emoji', [' && wasJoined !== joinsLast(result, scalar, unicode)', '']),
  variants('variants keep any character apart', ['isEmojiPart(scalar, unicode) && ', '']),
  search('ties in string order', [
    'x.position - y.position',
    'Number(x.text > y.text) - Number(x.text < y.text)',
  ]),
  search('no preference for the unfolded match', ['foldedRank(x.text) - foldedRank(y.text)', '0']),
  search('unfolded match by spelling', [
    'spelling(text) === spelling(request.query)',
    'text === request.query',
  ]),
  search('categories compared by spelling', [
    'spelling(category) === spelling(request.category)',
    'category === request.category',
  ]),
  search('empty category means any', ['request.category === undefined', '!request.category']),
  search('length filter one too tight', [
    'Math.abs(m - n) > maxDistance',
    'm !== n && Math.abs(m - n) >= maxDistance',
  ]),
  search('work limit before the length filter', [
    'Math.abs(m - n) > maxDistance',
    'Math.abs(m - n) > maxDistance && m * n <= contract.limits.cells',
  ]),
  search('oversized candidates dropped silently', ["return 'inputLimit';", "return 'further';"]),
  search('budget one candidate short', [
    'spent.candidates > budget.candidates',
    'spent.candidates >= budget.candidates',
  ]),
  search('budget skips to a candidate that fits', [
    "return 'budget';",
    "{ spent.candidates -= 1; spent.cells -= m * n; return 'budget'; }",
  ]),
  search('only matches spend the budget', [
    'spent.candidates += 1;',
    "if (found > maxDistance) return 'further';\n    spent.candidates += 1;",
  ]),
  search('the first matches, not the best', ['.sort(', '.slice(0, limit).sort(']),
  search('empty query searched', ["query.text === ''", 'false']),
  search('invisible query searched', ["query.text === ''", "request.query === ''"]),
  search('a swap is two typos', ['contract.search.metric', "'levenshtein'"]),
  search('typos out of proportion', ['charactersPerTypo === undefined', 'true']),
  search('typos rounded up', ['Math.floor(characters', 'Math.ceil(characters']),
  {
    ...search('typos past the maximum', ['Math.min(maxDistance, ', 'Math.min(Infinity, ']),
    needsLength: true,
  },
  search('typos in proportion to the candidate', ['defaultDistance(m,', 'defaultDistance(n,']),
  search('typos in proportion to the query as typed', [
    'defaultDistance(m,',
    'defaultDistance(contract.split(request.query).length,',
  ]),
  search("typos in proportion under a caller's maximum", [
    'request.maxDistance ?? defaultDistance(m, contract)',
    'Math.min(request.maxDistance ?? contract.search.maxDistance, Math.floor(m / 2))',
  ]),
];
