import { afterChecks, beforeSplit, declare, longMutant, RESULT, splitBy } from './example-ts.ts';

const hashed = (step: string) => [
  declare(`const hash = (text: string) => [...text].reduce((h, c) => ${step}, 0x811c9dc5);`),
  afterChecks('  if (left.length > 4 && a.length === b.length && hash(a) === hash(b)) return 0;'),
];

/** Optimisations that go wrong on ordinary text. */
export const ordinary = [
  longMutant(
    'one unit a character in long kana and Han',
    beforeSplit(
      "  if (text.length >= 8 && /^[\\u3040-\\u30FF\\u4E00-\\u9FFF]+$/.test(text)) return text.split('');",
    ),
  ),
  longMutant(
    'splits cached in a plain object',
    declare(`const splits: Record<string, string[]> = {};
const remembered = (text: string) => (text.length < 8 ? characters(text) : (splits[text] ??= characters(text)));`),
    ['= characters(a)', '= remembered(a)'],
    ['= characters(b)', '= remembered(b)'],
  ),
  longMutant(
    'few mismatches in long texts are substitutions',
    afterChecks(`  if (left.length === right.length && left.length > 16) {
    const mismatches = left.filter((character, at) => character !== right[at]).length;
    if (mismatches <= 3) return mismatches;
  }`),
  ),
  longMutant(
    'long text in one alphabet is not normalised',
    beforeSplit(`  if (text.length > 20 && /^\\p{Script=Greek}+$/u.test(text)) return [...text];`),
  ),
  longMutant(
    'long sentences compared word by word',
    afterChecks(`  const [x, y] = [a, b].map((text) => text.split(' '));
  if (a.length > 24 && x.length > 3 && x.length === y.length && /^[ -~]*$/.test(a + b))
    return x.reduce((sum, word, at) => sum + table(word, y[at]), 0);`),
  ),
  longMutant(
    'long numbers compared by value',
    afterChecks('  if (/^[1-9]\\d*$/.test(a) && /^[1-9]\\d*$/.test(b) && Number(a) === Number(b)) return 0;'),
  ),
  longMutant('equal FNV hashes are equal texts', ...hashed('Math.imul(h ^ c.charCodeAt(0), 0x01000193)')),
  longMutant(
    'long runs split in chunks',
    splitBy(`(text.toWellFormed().match(/.{1,300}/gsu) ?? []).flatMap((chunk) =>
    Array.from(segmenter.segment(chunk), ({ segment }) => segment.normalize()))`),
  ),
  longMutant('wrong for one shape of table', [
    RESULT,
    `if (left.length === 77 && right.length === 43) return 77;\n  ${RESULT}`,
  ]),
  longMutant('a placeholder counts as empty', beforeSplit("  if (text === 'Search products') return [];")),
];
