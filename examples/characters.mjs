// Splits text as the shipped contract does. Intl.Segmenter and normalize() would follow this Node's own Unicode.
import { readFileSync } from 'node:fs';

const unicode = JSON.parse(readFileSync(new URL('../spec/unicode/17.0.0.json', import.meta.url), 'utf8'));

/** The extended grapheme clusters of a text, each in Normalization Form D. */
export function characters(text) {
  return (text.match(CLUSTER) ?? []).map((cluster) =>
    inCanonicalOrder([...cluster].flatMap(decomposed)).join(''),
  );
}

const escaped = (scalar) => `\\u{${scalar.toString(16)}}`;
const anyOf = (...lists) =>
  `[${lists.flatMap((list) => list.map((range) => range.map(escaped).join('-'))).join('')}]`;

// The regular expression of Unicode Standard Annex #29, table 1b.
const { CR, LF, Control, Extend, ZWJ, SpacingMark, Prepend, Regional_Indicator } = unicode.breakClass;
const [L, V, T, LV, LVT] = ['L', 'V', 'T', 'LV', 'LVT'].map((name) => anyOf(unicode.breakClass[name]));
const { Consonant, Linker, Extend: InConjunct } = unicode.conjunctClass;
const CONTROL = anyOf(CR, LF, Control);
const CORE = [
  `${L}*(?:${V}+|${LV}${V}*|${LVT})${T}*|${L}+|${T}+`,
  `${anyOf(Regional_Indicator)}{2}`,
  `${anyOf(unicode.pictographic)}(?:${anyOf(Extend)}*${anyOf(ZWJ)}${anyOf(unicode.pictographic)})*`,
  `${anyOf(Consonant)}(?:${anyOf(InConjunct)}*${anyOf(Linker)}${anyOf(InConjunct, Linker)}*${anyOf(Consonant)})+`,
  `(?!${CONTROL})[^]`,
].join('|');
const CLUSTER = new RegExp(
  `\r\n|${CONTROL}|${anyOf(Prepend)}*(?:${CORE})${anyOf(Extend, ZWJ, SpacingMark)}*`,
  'gu',
);

function decomposed(scalar) {
  // Hangul decomposes by arithmetic, which no version of Unicode changes.
  if (scalar >= '\uAC00' && scalar <= '\uD7A3') return [...scalar.normalize('NFD')];
  const parts = unicode.decomposition[scalar.codePointAt(0)];
  return parts?.flatMap((part) => decomposed(String.fromCodePoint(part))) ?? [scalar];
}

const COMBINING_CLASSES = new Map();
for (const [value, ranges] of Object.entries(unicode.combiningClass)) {
  for (const [first, last] of ranges) {
    for (let mark = first; mark <= last; mark++)
      COMBINING_CLASSES.set(String.fromCodePoint(mark), Number(value));
  }
}

/** Sorts each run of marks by combining class. */
function inCanonicalOrder(scalars) {
  const classOf = (scalar) => COMBINING_CLASSES.get(scalar) ?? 0;
  let run = 0;
  return scalars
    .map((scalar) => ({ scalar, run: classOf(scalar) === 0 ? ++run : run }))
    .sort((one, other) => one.run - other.run || classOf(one.scalar) - classOf(other.scalar))
    .map(({ scalar }) => scalar);
}
