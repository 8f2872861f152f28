import { scalarsOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { splitClassOf } from '../../spec/generators/break-machine.ts';
import { scalarRange } from './enumerate.ts';

/** One scalar of each class that the splitting rules tell apart. */
export const CLASS_SAMPLES = {
  other: 'a',
  carriageReturn: '\r',
  lineFeed: '\n',
  control: '\u0001',
  nonJoiner: '\u200C',
  mark: '\u0301',
  linker: '\u094D',
  joiner: '\u200D',
  spacingMark: '\u0903',
  prepend: '\u0600',
  regionalIndicator: '\u{1F1E6}',
  lead: '\u1100',
  vowel: '\u1161',
  tail: '\u11A8',
  openSyllable: '\uAC00',
  closedSyllable: '\uAC01',
  pictograph: '\u{1F468}',
  consonant: '\u0915',
  freeLinker: '\u1CF5',
};

/** One sample for each class that a version has: the free linker is an ordinary letter before Unicode 18. */
export function classSamples(unicode: Unicode): string[] {
  const samples = Object.values(CLASS_SAMPLES);
  const classes = samples.map((sample) => splitClassOf(scalarsOf(sample)[0], unicode));
  return samples.filter((_, index) => classes.indexOf(classes[index]) === index);
}

/** Scalars that merge and split in each other's company. */
export const FAMILIES = {
  marks: [...'aeo\u00E9\u00EA\u1EC7\u0301\u0302\u0323\u0327\u0344\u034F\u20DD'],
  emoji: [
    ...'\u{1F468}\u{1F469}\u200D\u200D\uFE0F\u{1F3FD}\u2764\u2701\u21AE\u2194\u0338#\u20E3\u{1F3F4}\u{E0067}',
  ],
  flags: [...'\u{1F1E8}\u{1F1F3}\u{1F1EF}\u{1F1F5}\u200Da'],
  jamo: [...'\u1100\u1112\u1161\u1175\u11A8\u11AB\uAC00\uAC01\uD558\uD55C\u3131'],
  conjuncts: [
    ...'\u0915\u0937\u0958\u094D\u094D\u093C\u093F\u0941\u200D\u200C\u1780\u17D2\u1019\u1039\u1CF5',
  ],
  'line-ends': [...'\r\n\r\na \t\0\u0085\u2028\uFEFF\u0301\u0600'],
  surrogates: ['\uD83D', '\uDE00', '\uDC00', '\uFFFD', '\u{1F600}', 'a', '?', '\u0301'],
};

/** Whole characters, each of which stays one when repeated: 1 to 4 bytes, then several scalars. */
export const CHARACTERS = [
  'a',
  '\u00E9',
  '构',
  '\u{1F600}',
  'e\u0301',
  '\r\n',
  '\u{1F1E8}\u{1F1F3}',
  '\u1112\u1161\u11AB',
  '\u0915\u094D\u0937',
  '\u{1F468}\u200D\u{1F469}\u200D\u{1F467}',
];

export const LOWER_CASE = scalarRange(0x61, 0x7a);
export const PRINTABLE_ASCII = scalarRange(0x20, 0x7e);
export const LATIN_1 = scalarRange(0, 0xff);
export const COMBINING_MARKS = scalarRange(0x300, 0x36f);

/** What a cache key might be joined with: Latin-1's punctuation and symbols, and the usual separators. */
export const SEPARATORS = [
  ...PRINTABLE_ASCII.filter((scalar) => !/[a-z\d]/i.test(scalar)),
  ...scalarRange(0xa1, 0xbf),
  ...'\u00D7\u00F7\0\u0001\t\n\u001F0',
];

/** Within each set the texts look or sort alike, and a helpful clean-up would make some equal. */
export const LOOK_ALIKES = [
  [
    'a',
    'A',
    '\u0430',
    '\u03B1',
    '\uFF41',
    '\u00AA',
    '\u{1D41A}',
    '\u24D0',
    '\u00E1',
    '\u00E5',
    '\u212B',
    '\u00C5',
  ],
  ['i', 'I', '\u0131', '\u0130', 'i\u0307', 'l', '1', '\u2170'],
  ['ss', '\u00DF', '\u1E9E', '\u017Fs', 'SS'],
  ['fi', '\uFB01', 'f\u200Ci'],
  ['ae', '\u00E6', '\u00E4'],
  ['\u03C3', '\u03C2', '\u03A3'],
  ['\u03BC', '\u00B5'],
  ['K', '\u212A', 'k', '\u041A'],
  ['2', '\u00B2', '\u0662', '\uFF12', '\u2461', '02', '2.0'],
  [
    '',
    ' ',
    '  ',
    '\t',
    '\u00A0',
    '\u2002',
    '\u2000',
    '\u3000',
    '\u200B',
    '\u2060',
    '\u00AD',
    '\uFEFF',
    '\0',
    '\u200E',
  ],
  ['\n', '\r', '\r\n', '\n\r', '\n\n', '\u0085', '\u2028', '\u2029', '\\n', ' '],
  ["'", '\u2019', '\u2018', '\u02BC', '`', '"', '\u201C', '\u201D'],
  ['-', '\u2010', '\u2011', '\u2013', '\u2014', '\u2212', '_', ' '],
  ['...', '\u2026', '.', '\u3002'],
  ['&', '&amp;', '%26', '%0026', '+', '%20', ' '],
  ['\u30AB', '\u304B', '\uFF76', '\u30AC', '\u30AB\u3099', '\uFF76\uFF9E', '\u529B'],
  ['\u0435', '\u0451', 'e', '\u0438', '\u0439'],
  ['\u0627', '\u0623', '\u0627\u0654', '\uFE8D', '\u0627\u0640', '\u064A', '\u06CC'],
  ['\u6784', '\u69CB', '\uF900', '\u8C48', '\u8C48\u{E0100}', '\u2F00', '\u4E00'],
  ['\u2764', '\u2764\uFE0F', '\u2764\uFE0E', '\u2665'],
  ['\u{1F44D}', '\u{1F44D}\u{1F3FB}', '\u{1F44D}\u{1F3FF}', '\u{1F44E}', '\uF44D'],
  [
    '\u{1F468}\u200D\u{1F469}',
    '\u{1F468}\u{1F469}',
    '\u{1F468}\u200D\u{1F467}',
    '\u{1F469}\u200D\u{1F468}',
    '\u{1F468}',
  ],
  ['\u{1F1E6}\u{1F1FA}', '\u{1F1FA}\u{1F1E6}', '\u{1F1E6}\u{1F1F9}', 'AU'],
  ['\uFFFD', '?', '\uFFFC', '\uFFFE', '\uFFFF', '\u{10FFFF}', '\uE000', '\0', ''],
];
