import {
  afterChecks,
  afterRow,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
  TRIM_PREFIX,
  trimmed,
} from '../example.ts';

export const set9 = [
  longMutant('byte limit measured on JSON-escaped text', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.utf8.count + $0.utf8.filter({ $0 == 34 || $0 == 92 }).count <= maxBytes })`,
  ]), // 16,384 bytes, one of them a quote
  longMutant('character limit shared by the two inputs', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `left.count + right.count <= 2 * maxCharacters`,
  ]),
  longMutant('work limit counts whole 64-bit words', [
    `left.count * right.count <= maxCells`,
    `(left.count + 63) / 64 * right.count <= maxCells / 64`,
  ]), // 129 by 500
  mutant(
    'ASCII path pads the shorter text with NUL',
    TABLE,
    afterChecks(`  if (a + b).utf8.allSatisfy({ $0 < 128 }), max(left.count, right.count) <= 8 {
    let packed = { (text: String) in Array(text.utf8) + [UInt8](repeating: 0, count: 16 - text.utf8.count) }
    if packed(a) == packed(b) { return 0 }
  }`),
  ), // a, a NUL
  mutant(
    'equality shortcut zips scalars of unequal length',
    afterChecks(
      `  if left.count == right.count, zip(a.unicodeScalars, b.unicodeScalars).allSatisfy({ $0 == $1 }) { return 0 }`,
    ),
  ), // e, e U+0301
  mutant(
    'suffix trim cuts the wrong end',
    TABLE,
    afterChecks(
      trimmed(`${TRIM_PREFIX}
  while let p = x.last, p == y.last { x.removeLast(); y.removeFirst() }`),
    ),
  ), // xab, yab
  longMutant('vector lanes saturate at 127 for texts up to 128', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `min(min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost), max(left.count, right.count) <= 128 ? Int(Int8.max) : Int.max)`,
  ]), // 128 different characters a side
  longMutant(
    'beam drops cells far above the row minimum',
    afterRow(`    let best = current.min()!
    for j in 0..<right.count where current[j] > best + 16 { current[j] = left.count + right.count }`),
  ), // 60 shared characters moved right by 20
  mutant(
    'emoji presentation added before comparing',
    declare(`func key(_ c: Character) -> some Equatable {
  let s = c.unicodeScalars
  return s.count == 1 && !c.isASCII && s.first!.properties.isEmoji ? String(c) + "\\u{FE0F}" : String(c)
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+2764, U+2764 U+FE0F
  mutant(
    'prepended marks stand alone',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    let s = c.unicodeScalars
    guard s.count > 1, s.first!.properties.generalCategory == .format, !s.first!.properties.isDefaultIgnorableCodePoint else { return [String(c)] }
    return [String(s.first!), String(String.UnicodeScalarView(s.dropFirst()))]
  }`),
  ), // U+0600 1, empty
  mutant(
    'ellipsis spelled as three dots',
    splitBy(`text.flatMap { (c: Character) -> [Character] in c == "\\u{2026}" ? [".", ".", "."] : [c] }`),
  ),
  mutant(
    'strips enclosing quotes',
    splitBy(
      `Array(text.count > 2 && text.first == "\\"" && text.last == "\\"" ? text.dropFirst().dropLast() : text[...])`,
    ),
  ),
  longMutant(
    'two-word path leaves no room for 128 columns',
    afterChecks(
      `  let columns = right.count > 64 && right.count <= 128 ? min(right.count, 127) : right.count`,
    ),
    [`return previous[right.count]`, `return previous[columns]`],
  ), // b against 128 of a
  mutant(
    'cluster keyed by base plus number of marks',
    declare(`func key(_ c: Character) -> some Equatable {
  return Int(c.unicodeScalars.first!.value) + c.unicodeScalars.count - 1
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // a U+0301, b
  mutant(
    'target masks kept when the new target is a prefix',
    declare(`var target: [Character] = []`),
    afterChecks(`  if !target.starts(with: right) { target = right }
  if left.count == 1 { return right.count - (target.contains(left[0]) ? 1 : 0) }`),
  ), // (a, abc), then (c, ab)
];
