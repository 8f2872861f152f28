import {
  afterBytes,
  afterChecks,
  afterRow,
  declare,
  FOUNDATION,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
} from '../example.ts';

export const set3 = [
  longMutant(
    'byte limit also applied after decomposing',
    FOUNDATION,
    afterBytes(
      `  guard [a, b].allSatisfy({ $0.decomposedStringWithCanonicalMapping.utf8.count <= maxBytes }) else { throw DistanceError.inputLimit }`,
    ),
  ), // U+00E9 with 8,191 acutes
  longMutant('refuses a character whose length overflows a byte', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `left.count <= maxCharacters, right.count <= maxCharacters,
    (left + right).allSatisfy({ $0.utf8.count <= Int(UInt8.max) })`,
  ]), // a with 200 acutes
  longMutant(
    'second character limit checked after the work limit',
    [
      `left.count <= maxCharacters, right.count <= maxCharacters`,
      `left.count <= maxCharacters, !left.isEmpty || right.count <= maxCharacters`,
    ],
    afterChecks(`  guard right.count <= maxCharacters else { throw DistanceError.inputLimit }`),
  ), // 200 by 513
  longMutant('work limit discounts forced insertions', [
    `left.count * right.count <= maxCells`,
    `left.count * right.count - abs(left.count - right.count) <= maxCells`,
  ]), // 129 by 509
  mutant(
    'ASCII path folds CR LF into LF',
    TABLE,
    afterChecks(
      `  if (left + right).count > 2, (left + right).allSatisfy({ $0.isASCII }) { return table(left.map { $0.asciiValue! }, right.map { $0.asciiValue! }) }`,
    ),
  ), // a CR LF, a LF
  mutant(
    'scalar path for caseless letters',
    TABLE,
    afterChecks(`  if (a + b).unicodeScalars.allSatisfy({ $0.properties.generalCategory == .otherLetter && !$0.properties.changesWhenNFKCCaseFolded }) {
    return table(Array(a.unicodeScalars), Array(b.unicodeScalars))
  }`),
  ), // U+1100 U+1161, U+AC00
  mutant(
    'up to three mismatches are substitutions',
    afterChecks(`  if left.count == right.count {
    let mismatches = zip(left, right).filter { $0 != $1 }.count
    if mismatches <= 3 { return mismatches }
  }`),
  ), // abc, bca
  mutant(
    'ASCII prefix trimmed off its marks',
    TABLE,
    afterChecks(`  var (p, q) = (a.unicodeScalars[...], b.unicodeScalars[...])
  while let s = p.first, s.isASCII, s != "\\r", s == q.first { p.removeFirst(); q.removeFirst() }
  return table(Array(String(String.UnicodeScalarView(p))), Array(String(String.UnicodeScalarView(q))))`),
  ), // e U+0301, exy
  mutant(
    'phrases compared word by word',
    TABLE,
    afterChecks(`  let words = [left, right].map { $0.split(separator: " ", omittingEmptySubsequences: false) }
  if words[0].count > 2, words[0].count == words[1].count {
    return zip(words[0], words[1]).reduce(0) { $0 + table(Array($1.0), Array($1.1)) }
  }`),
  ), // "a  b", " ab "
  longMutant('infinity of 255 caps the first row', [
    `Array(0...right.count)`,
    `(0...right.count).map { min($0, Int(UInt8.max)) }`,
  ]),
  longMutant(
    'stops when the last column starts rising',
    afterRow(
      `    if i > right.count + 32, current[right.count] > previous[right.count] { return current[right.count] + left.count - i }`,
    ),
  ), // 50 of x then abc, abc
  longMutant(
    'full last word masked to nothing',
    TABLE,
    afterChecks(`  if left.count > 64, left.count % 64 == 0 {
    // The mask of the last word is (1 << (count % 64)) - 1, so nothing in it matches.
    return table(left.enumerated().map { $0.offset < left.count - 64 ? $0.element : nil }, right.map { Optional($0) })
  }`),
  ), // 128 of a on both sides
  mutant(
    'flags joined into one run',
    splitBy(`text.reduce(into: [String]()) { parts, c in
    let isFlag = { (s: Unicode.Scalar?) in (0x1F1E6...0x1F1FF).contains(s?.value ?? 0) }
    if isFlag(parts.last?.unicodeScalars.last), isFlag(c.unicodeScalars.first) { parts[parts.count - 1].append(c) } else { parts.append(String(c)) }
  }`),
  ), // two flags, empty
  mutant(
    'private-use characters share one slot',
    sameIf(
      `x == y || [x, y].allSatisfy { $0.unicodeScalars.first!.properties.generalCategory == .privateUse }`,
    ),
  ),
  mutant(
    'drops tag characters',
    splitBy(
      `Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !((0xE0020...0xE007F).contains($0.value)) })))`,
    ),
  ),
  mutant(
    'repeated marks collapsed',
    splitBy(`Array(String(text.unicodeScalars.reduce(into: String.UnicodeScalarView()) { kept, s in
    if s.properties.canonicalCombiningClass == .notReordered || kept.last != s { kept.append(s) }
  }))`),
  ),
  mutant(
    'clusters numbered inside the private-use area',
    TABLE,
    afterChecks(`  var numbers: [Character: UInt32] = [:]
  func number(_ c: Character) -> UInt32 {
    if c.unicodeScalars.count == 1, let s = c.unicodeScalars.first, s.properties.generalCategory == .privateUse { return s.value }
    if numbers[c] == nil { numbers[c] = 0xE000 + UInt32(numbers.count) }
    return numbers[c]!
  }
  return table(left.map(number), right.map(number))`),
  ), // a, U+E000
  mutant(
    'cache keyed with NUL between',
    declare(`var cache: [[UInt8]: Int] = [:]`),
    afterChecks(`  let key = Array(a.utf8) + [0] + Array(b.utf8)
  if let known = cache[key] { return known }`),
    [
      `return previous[right.count]`,
      `cache[key] = previous[right.count]
  return previous[right.count]`,
    ],
  ), // (a NUL b, ab), then (a, b NUL ab)
  longMutant(
    'scratch row doubled once per call',
    declare(`var capacity = 64`),
    afterChecks(`  if right.count > capacity { capacity *= 2 }
  if right.count > capacity { return table(left, Array(right.prefix(capacity))) + right.count - capacity }`),
    TABLE,
  ), // (b, 199 of a then b) before any other long call
  mutant(
    'match masks cleared only for ASCII',
    declare(`var masks: [Character: UInt64] = [:]`),
    afterChecks(`  let isShort = left.count <= 64
  if isShort { for (bit, c) in left.enumerated() { masks[c, default: 0] |= 1 << UInt64(bit) } }
  defer { for c in left where c.isASCII { masks[c] = nil } }`),
    sameIf(`isShort ? masks[y, default: 0] >> UInt64(i - 1) & 1 == 1 : x == y`),
  ), // (é, x), then (a, é)
];
