import { contractOf, graphemesOf } from '../../ts-ref/reference/characters.ts';
import type { Contract, Unit } from '../../ts-ref/reference/contract.ts';
import { scalarsOf } from '../../ts-ref/reference/unicode.ts';
import { anywhere, EQUIVALENCE, SPLITTING, WELL_FORMING } from './cures.ts';
import { damerauDistance } from './damerau.ts';
import { amending, choosing, cleaning, limit, type Mistake } from './mistake.ts';
import type { Model } from './model.ts';

/** What is a mistake under this contract. Where two explain the same answers, the earlier is named. */
export function mistakesUnder(contract: Contract): Mistake[] {
  const hasInputLimit = Math.min(contract.limits.bytes, contract.limits.characters) < Infinity;
  return [
    ...limitMistakes(contract),
    ...unitMistakes(contract),
    ...CLEANINGS,
    ...(contract.unit === 'grapheme' ? [SURROGATES] : []),
    ...METRIC_MISTAKES[contract.metric],
    ...(hasInputLimit || contract.limits.cells < Infinity ? [EQUAL_FIRST] : []),
    ...(hasInputLimit ? [EMPTY_FIRST] : []),
    ...LENGTH_SHORTCUTS[contract.unit],
  ];
}

const LIMITS = [
  { name: 'characters', noun: 'character limit', rule: 'character-limit' },
  { name: 'cells', noun: 'work limit', rule: 'work-limit' },
  { name: 'bytes', noun: 'byte limit', rule: 'byte-limit' },
] as const;

function limitMistakes({ limits }: Contract): Mistake[] {
  const set = LIMITS.filter(({ name }) => limits[name] < Infinity);
  return [
    ...set.map(({ name, noun, rule }) => limit(`having no ${noun}`, rule, name, Infinity)),
    ...set.map(({ name, noun, rule }) => limit(`a ${noun} one too low`, rule, name, -1)),
    ...set.map(({ name, noun, rule }) => limit(`a ${noun} one too high`, rule, name, 1)),
  ];
}

const OTHER_UNITS: [Unit, string][] = [
  ['utf16', 'UTF-16 units'],
  ['scalar', 'Unicode scalars'],
  ['grapheme', 'grapheme clusters'],
];

function unitMistakes(contract: Contract): Mistake[] {
  const { unit, unicode } = contract;
  const counting = (what: string, split: Contract['split']) =>
    choosing(`counting ${what}`, unit === 'grapheme' ? 'grapheme-clusters' : 'exact-units', SPLITTING[unit], {
      split,
    });
  // JavaScript's own units keep a lone surrogate, which the contract's do not.
  const inUnit = (other: Unit) =>
    contractOf({ ...contract, unit: other })[other === 'utf16' ? 'characters' : 'split'];
  const spelt = (text: string) => graphemesOf(text, unicode);
  const normalising = unit === 'grapheme' ? 'split-then-compare' : 'exact-units';
  return [
    ...OTHER_UNITS.filter(([other]) => other !== unit).map(([other, noun]) => counting(noun, inUnit(other))),
    counting('UTF-8 bytes', (text) => [...Buffer.from(text)]),
    counting('the scalars of the composed text', (text) => scalarsOf(text.normalize('NFC'))),
    counting('the scalars of the decomposed text', (text) => scalarsOf(text.normalize('NFD'))),
    unit === 'grapheme'
      ? choosing('comparing characters by their spelling', 'canonical-equivalence', EQUIVALENCE, {
          split: spelt,
        })
      : counting('grapheme clusters, compared by their spelling,', spelt),
    // Under scalars, these are the two counts above.
    ...(unit === 'scalar'
      ? []
      : [
          cleaning('normalising before splitting', normalising, (text) => text.normalize('NFC')),
          cleaning('decomposing before splitting', normalising, (text) => text.normalize('NFD')),
        ]),
  ];
}

const CLEANINGS = [
  cleaning('folding case', 'no-folding', (text) => text.toLowerCase()),
  cleaning('folding to upper case', 'no-folding', (text) => text.toUpperCase()),
  cleaning('folding compatibility forms', 'no-folding', (text) => text.normalize('NFKC')),
  cleaning('removing accents', 'no-folding', (text) => text.normalize('NFD').replace(/\p{Mn}/gu, '')),
  cleaning('dropping a leading U+FEFF', 'exact-text', (text) => text.replace(/^\uFEFF/, '')),
  cleaning('trimming white space', 'exact-text', (text) =>
    text.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, ''),
  ),
  cleaning('stopping at U+0000', 'exact-text', (text) => text.split('\0')[0]),
  cleaning('turning CR LF into LF', 'exact-text', (text) => text.replaceAll('\r\n', '\n')),
];

const SURROGATES = cleaning(
  'telling a lone surrogate from U+FFFD',
  'lone-surrogate',
  (text) => text.replace(/\p{Cs}/gu, (unit) => String.fromCodePoint(0x100000 + unit.charCodeAt(0))),
  WELL_FORMING,
);

const NO_SWAPS = anywhere('Remove the step for swaps, or set `metric: osa` in the contract.');
const DAMERAU = "Damerau's unrestricted distance";
const unrestricted: Required<Model>['amend'] = (answer, { a, b }, { split }) =>
  typeof answer === 'number' ? damerauDistance(split(a), split(b)) : answer;

const METRIC_MISTAKES = {
  levenshtein: [
    choosing('counting a swap of neighbours as one edit', 'swap-costs-two', NO_SWAPS, { metric: 'osa' }),
    amending(DAMERAU, 'swap-costs-two', 'Remove the step for swaps.', unrestricted),
  ],
  osa: [
    choosing(
      'counting a swap of neighbours as two edits',
      'swap-costs-one',
      anywhere('Add the step for swaps, or set `metric: levenshtein` in the contract.'),
      { metric: 'levenshtein' },
    ),
    amending(
      DAMERAU,
      'swap-costs-one',
      'Swap only neighbours, with nothing edited between them.',
      unrestricted,
    ),
  ],
};

const LIMITS_FIRST = 'Check the limits before that shortcut.';
const EQUAL_FIRST = amending(
  'answering 0 for equal texts before the limits',
  'check-order',
  LIMITS_FIRST,
  (answer, { a, b }) => (a === b ? 0 : answer),
);
const EMPTY_FIRST = amending(
  'answering for an empty text before the limits',
  'check-order',
  LIMITS_FIRST,
  (answer, { a, b }, { split }) => (a === '' || b === '' ? split(a + b).length : answer),
);

const lengthShortcut = (units: string, lengthOf: (text: string) => number) =>
  amending(
    `giving up when the lengths in ${units} differ by more than the maximum`,
    'cut-off',
    'Split the texts first, and take the difference of the numbers of characters.',
    (answer, { a, b, max = Infinity }) =>
      typeof answer === 'number' && Math.abs(lengthOf(a) - lengthOf(b)) > max ? Infinity : answer,
  );
const BY_BYTES = lengthShortcut('UTF-8 bytes', (text) => Buffer.byteLength(text));
const BY_UTF16 = lengthShortcut('UTF-16 units', (text) => text.length);
const BY_SCALARS = lengthShortcut('Unicode scalars', (text) => scalarsOf(text).length);

/** A cut-off's early exit is wrong if it counts in a smaller unit than the contract's. */
const LENGTH_SHORTCUTS = {
  grapheme: [BY_UTF16, BY_SCALARS, BY_BYTES],
  scalar: [BY_UTF16, BY_BYTES],
  utf16: [BY_BYTES],
};
