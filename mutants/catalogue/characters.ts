import { FOUNDATION, longMutant, mutant, sameIf, splitBy } from './example.ts';

const sameBy = (key: string) =>
  sameIf(`x == y || { (c: Character) in ${key} }(x) == { (c: Character) in ${key} }(y)`);
const cleaned = (expression: string) => splitBy(`Array(${expression})`);
const withoutScalars = (condition: string) =>
  cleaned(`String(String.UnicodeScalarView(text.unicodeScalars.filter { !(${condition}) }))`);

/** What counts as one character, as the same character, and helpful clean-ups of the input. */
export const characters = [
  mutant('counts UTF-16 units', splitBy('Array(text.utf16)')),
  mutant('counts scalars', splitBy('Array(text.unicodeScalars)')),
  mutant('counts bytes', splitBy('Array(text.utf8)')),
  mutant(
    'counts composed scalars',
    FOUNDATION,
    splitBy('Array(text.precomposedStringWithCanonicalMapping.unicodeScalars)'),
  ),
  mutant('empty input counts scalars', [
    'if right.isEmpty { return left.count }',
    'if right.isEmpty { return a.unicodeScalars.count }',
  ]),
  mutant('compares spellings', sameIf('x.unicodeScalars.elementsEqual(y.unicodeScalars)')),
  mutant('compares first scalars', sameBy('c.unicodeScalars.first')),
  mutant('compares 16 bits of each scalar', sameBy('c.unicodeScalars.map { $0.value & 0xFFFF }')),
  mutant('compares scalars in any order', sameBy('c.unicodeScalars.sorted()')),
  mutant('compares sums of scalars', sameBy('c.unicodeScalars.reduce(0) { $0 + $1.value }')),
  mutant('compares hashes times 31', sameBy('c.unicodeScalars.reduce(UInt32(0)) { $0 &* 31 &+ $1.value }')),
  mutant('compares the first 8 bytes', sameBy('Array(c.utf8.prefix(8))')),
  mutant('compares the first 32 scalars', sameBy('Array(c.unicodeScalars.prefix(32))')),
  mutant('CR LF equals LF by asciiValue', sameIf('x == y || (x.isASCII && x.asciiValue == y.asciiValue)')),
  mutant(
    'equal digits in any script',
    sameIf('x == y || (x.isNumber && x.wholeNumberValue != nil && x.wholeNumberValue == y.wholeNumberValue)'),
  ),
  mutant('folds case', sameBy('c.lowercased()')),
  mutant('folds case outside ASCII', sameIf('x == y || (!x.isASCII && x.uppercased() == y.uppercased())')),
  mutant(
    'folds compatibility forms',
    FOUNDATION,
    sameBy('String(c).precomposedStringWithCompatibilityMapping'),
  ),
  mutant('composes before splitting', FOUNDATION, cleaned('text.precomposedStringWithCanonicalMapping')),
  mutant('decomposes before splitting', FOUNDATION, cleaned('text.decomposedStringWithCanonicalMapping')),
  mutant('trims trailing white space', cleaned('text.reversed().drop { $0.isWhitespace }.reversed()')),
  mutant('collapses runs of spaces', FOUNDATION, cleaned('text.replacingOccurrences(of: "  ", with: " ")')),
  mutant('straightens quotes', cleaned('text.map { $0 == "\\u{2019}" ? "\'" : $0 }')),
  mutant('drops a leading U+FEFF', cleaned('text.drop { $0 == "\\u{FEFF}" }')),
  mutant('stops at U+0000', cleaned('text.prefix { $0 != "\\0" }')),
  mutant('drops variation selectors', withoutScalars('$0.properties.isVariationSelector')),
  mutant('drops skin tones', withoutScalars('$0.properties.isEmojiModifier')),
  mutant('drops soft hyphens', withoutScalars('$0.value == 0xAD')),
  longMutant(
    'splits in chunks of 128 scalars',
    splitBy(`stride(from: 0, to: text.unicodeScalars.count, by: 128).flatMap {
    Array(String(String.UnicodeScalarView(text.unicodeScalars.dropFirst($0).prefix(128))))
  }`),
  ),
];
