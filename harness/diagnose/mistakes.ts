import type { Contract, Limits } from '../../ts-ref/reference/contract.ts';
import { scalarsOf } from '../../ts-ref/reference/unicode.ts';
import type { Model } from './model.ts';

/** A known way to get the distance wrong. */
export interface Mistake {
  cause: string;
  rule: string;
  /** What to change, by language. */
  cures: Record<string, string>;
  apply(model: Model): Model;
}

const LIMITS = [
  { name: 'characters', noun: 'character limit', rule: 'character-limit' },
  { name: 'cells', noun: 'work limit', rule: 'work-limit' },
  { name: 'bytes', noun: 'byte limit', rule: 'byte-limit' },
] as const;

const GRAPHEMES: Mistake['cures'] = {
  Swift: 'Compare Array(a) with Array(b), whose elements are whole characters.',
  TypeScript: 'Split with Array.from(new Intl.Segmenter().segment(text), (s) => s.segment.normalize()).',
};
const EQUIVALENCE: Mistake['cures'] = {
  Swift: 'Compare the Characters themselves with ==, not their scalars.',
  TypeScript: 'Call normalize() on each character before comparing them.',
};

/** Where two explain the same answers, the earlier is named. */
export const MISTAKES: Mistake[] = [
  ...LIMITS.map(({ name, noun, rule }) => limit(`having no ${noun}`, rule, name, () => Infinity)),
  ...LIMITS.map(({ name, noun, rule }) => limit(`a ${noun} one too low`, rule, name, (value) => value - 1)),
  ...LIMITS.map(({ name, noun, rule }) => limit(`a ${noun} one too high`, rule, name, (value) => value + 1)),
  splitting('counting UTF-16 units', 'grapheme-clusters', (text) => text.split('')),
  splitting('counting Unicode scalars', 'grapheme-clusters', scalarsOf),
  splitting('counting UTF-8 bytes', 'grapheme-clusters', (text) => [...Buffer.from(text)]),
  splitting('counting the scalars of the composed text', 'grapheme-clusters', (text) =>
    scalarsOf(text.normalize('NFC')),
  ),
  splitting('counting the scalars of the decomposed text', 'grapheme-clusters', (text) =>
    scalarsOf(text.normalize('NFD')),
  ),
  splitting(
    'comparing characters by their spelling',
    'canonical-equivalence',
    (text, { characters }) => characters(text),
    EQUIVALENCE,
  ),
  cleaning('normalising before splitting', 'split-then-compare', (text) => text.normalize('NFC')),
  cleaning('decomposing before splitting', 'split-then-compare', (text) => text.normalize('NFD')),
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
  cleaning('telling a lone surrogate from U+FFFD', 'lone-surrogate', (text) =>
    text.replace(/\p{Cs}/gu, (unit) => String.fromCodePoint(0x100000 + unit.charCodeAt(0))),
  ),
  amending(
    'counting a swap of neighbours as one edit',
    'swap-costs-two',
    'Remove the step for swaps, or set `metric: osa` in the contract.',
    (answer, { a, b }, { split }) =>
      typeof answer === 'number' ? distanceWithSwaps(split(a), split(b)) : answer,
  ),
  amending(
    'answering 0 for equal texts before the limits',
    'check-order',
    'Check the limits before that shortcut.',
    (answer, { a, b }) => (a === b ? 0 : answer),
  ),
  amending(
    'answering for an empty text before the limits',
    'check-order',
    'Check the limits before that shortcut.',
    (answer, { a, b }, { split }) => (a === '' || b === '' ? split(a + b).length : answer),
  ),
];

function limit(what: string, rule: string, name: keyof Limits, change: (value: number) => number): Mistake {
  return mistake(
    what,
    rule,
    anywhere(`Refuse what is over limits.${name} in the contract, and nothing else.`),
    (model) => ({
      ...model,
      limits: { ...model.limits, [name]: change(model.limits[name]) },
    }),
  );
}

function splitting(
  what: string,
  rule: string,
  split: (text: string, contract: Contract) => (string | number)[],
  cures = GRAPHEMES,
): Mistake {
  return mistake(what, rule, cures, (model) => ({ ...model, split: (text) => split(text, model) }));
}

function cleaning(what: string, rule: string, clean: (text: string) => string): Mistake {
  return mistake(
    what,
    rule,
    anywhere(
      'Move that step out of the distance, into its caller; `edit-parity compare` can check the caller.',
    ),
    (model) => ({ ...model, split: (text) => model.split(clean(text)) }),
  );
}

function amending(what: string, rule: string, cure: string, amend: Required<Model>['amend']): Mistake {
  return mistake(what, rule, anywhere(cure), (model) => ({
    ...model,
    amend: (answer, pair, final) => amend(model.amend?.(answer, pair, final) ?? answer, pair, final),
  }));
}

function mistake(what: string, rule: string, cures: Mistake['cures'], apply: Mistake['apply']): Mistake {
  return { cause: `The answer is what ${what} gives.`, rule, cures, apply };
}

function anywhere(cure: string): Mistake['cures'] {
  return { Swift: cure, TypeScript: cure, Command: cure };
}

/** The optimal string alignment distance. */
function distanceWithSwaps<T>(left: readonly T[], right: readonly T[]): number {
  const rows = [Array.from({ length: right.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= left.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= right.length; j++) {
      const isSwap = i > 1 && j > 1 && left[i - 1] === right[j - 2] && left[i - 2] === right[j - 1];
      const diagonal = rows[i - 1][j - 1] + (left[i - 1] === right[j - 1] ? 0 : 1);
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        diagonal,
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[left.length][right.length];
}
