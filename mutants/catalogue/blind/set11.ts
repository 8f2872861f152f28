import {
  afterBytes,
  afterChecks,
  afterRow,
  beforeWork,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
} from '../example.ts';

export const set11 = [
  longMutant('byte limit leaves out a leading byte order mark', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.utf8.count - ($0.unicodeScalars.first == "\\u{FEFF}" ? 3 : 0) <= maxBytes })`,
  ]), // U+FEFF, then 16,383 bytes
  longMutant(
    'one-character shortcut before the character limit',
    afterBytes(`  if a.count == 1, !b.isEmpty { return b.count - (b.contains(a.first!) ? 1 : 0) }`),
  ), // a against 513 characters
  longMutant(
    'work limit checked by integer square root',
    declare(`func root(_ n: Int) -> Int { (1...).first { $0 * $0 > n }! - 1 }`),
    [`left.count * right.count <= maxCells`, `root(left.count * right.count) <= root(maxCells)`],
  ), // 256 by 257
  mutant(
    'digit strings of equal value are equal',
    afterChecks(`  if let p = Int(a), p == Int(b) { return 0 }`),
  ),
  mutant(
    'emoji path takes each astral scalar as a character',
    TABLE,
    afterChecks(`  if (a + b).unicodeScalars.allSatisfy({ (32..<127).contains($0.value) || (0x1F300...0x1FAFF).contains($0.value) }) {
    return table(Array(a.unicodeScalars), Array(b.unicodeScalars))
  }`),
  ), // U+1F44D U+1F3FD, a
  mutant(
    'unmatched tail charged as deletions',
    TABLE,
    afterChecks(`  let tail = left.reversed().prefix(while: { !right.contains($0) }).count
  if tail > 0, tail < left.count { return tail + table(Array(left.dropLast(tail)), right) }`),
  ), // ax, ab
  mutant(
    'lines compared pair by pair',
    TABLE,
    afterChecks(`  let (p, q) = (left.split(separator: "\\n", omittingEmptySubsequences: false), right.split(separator: "\\n", omittingEmptySubsequences: false))
  if p.count > 1, p.count == q.count { return zip(p, q).reduce(0) { $0 + table(Array($1.0), Array($1.1)) } }`),
  ), // ab LF, LF ab
  longMutant(
    'small cells packed into four bits',
    afterRow(`    if max(left.count, right.count) <= 16 { current = current.map { $0 & 15 } }`),
  ), // 16 of a against b
  longMutant('distance passed through a Float similarity', [
    `return previous[right.count]`,
    `let longest = Float(max(left.count, right.count))
  return Int(Float(previous[right.count]) / longest * longest)`,
  ]), // some distances round down by one
  mutant(
    'Hangul jamo join only in pairs',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    let s = c.unicodeScalars
    guard s.count > 2, s.allSatisfy({ (0x1100...0x11FF).contains($0.value) }) else { return [String(c)] }
    return [String(String.UnicodeScalarView(s.prefix(2))), String(String.UnicodeScalarView(s.dropFirst(2)))]
  }`),
  ), // U+1100 U+1161 U+11A8, empty
  mutant(
    'characters with one Unicode name are the same',
    declare(`func key(_ c: Character) -> some Equatable {
  return c.unicodeScalars.map { $0.properties.name }
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+0001, U+0002: neither has a name
  mutant(
    'decodes percent escapes',
    declare(`func unescaped(_ text: String) -> [Character] {
  var (rest, out) = (text[...], [Character]())
  while let c = rest.popFirst() {
    if c == "%", rest.prefix(2).count == 2, let byte = UInt8(rest.prefix(2), radix: 16), byte < 128 {
      out.append(Character(Unicode.Scalar(byte)))
      rest.removeFirst(2)
    } else { out.append(c) }
  }
  return out
}`),
    splitBy(`unescaped(text)`),
  ),
  mutant(
    'cluster keyed by its last eight bytes',
    declare(`func key(_ c: Character) -> some Equatable {
  return c.utf8.reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // man and woman technologists with one skin tone
  mutant(
    'cached row reused for a suffix of the target',
    declare(`var last: (a: String, b: [Character], row: [Int])? = nil`),
    afterChecks(
      `  if let old = last, old.a == a, old.b.suffix(right.count).elementsEqual(right) { return old.row[right.count] }`,
    ),
    [
      `return previous[right.count]`,
      `last = (a, right, previous)
  return previous[right.count]`,
    ],
  ), // (a, ab), then (a, b)
  longMutant(
    'work refusal remembered for the first text alone',
    declare(`var tooCostly: String? = nil`),
    beforeWork(`  if a == tooCostly { throw DistanceError.workLimit }
  if left.count * right.count > maxCells { tooCostly = a }`),
  ), // 300 by 300, then the same first text against b
];
