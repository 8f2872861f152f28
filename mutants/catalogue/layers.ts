import type { Edit, Mutant } from '../mutant.ts';

const editing =
  (file: string) =>
  (name: string, ...edits: Edit[]): Mutant => ({ name, file: `ts-ref/reference/${file}`, edits });
const [cutOff, preprocessing, search] = ['distance.ts', 'preprocess.ts', 'search.ts'].map(editing);

const FOLD_CASE = 'decompose(fold(scalars, unicode.data.caseFolding), unicode)';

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
  search('empty query searched', ["request.query === ''", 'false']),
];
