import { afterChecks, declare, longMutant, mutant, sameIf, splitBy, TABLE, trimmed } from '../example.ts';

export const set6 = [
  longMutant(
    'byte width of U+0800 to U+0FFF taken as two',
    declare(
      `func size(_ s: Unicode.Scalar) -> Int { s.value < 0x80 ? 1 : s.value < 0x1000 ? 2 : s.value < 0x10000 ? 3 : 4 }`,
    ),
    [
      `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
      `[a, b].allSatisfy({ $0.unicodeScalars.map(size).reduce(0, +) <= maxBytes })`,
    ],
  ), // a with 5,462 of U+0941
  longMutant('character limit on the text with more bytes', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `(a.utf8.count >= b.utf8.count ? left : right).count <= maxCharacters`,
  ]), // 200 emoji, 513 letters
  longMutant('work limit squares the mean length', [
    `left.count * right.count <= maxCells`,
    `(left.count + right.count) * (left.count + right.count) / 4 <= maxCells`,
  ]), // 128 by 512
  mutant(
    'ASCII path sees CR LF only at the first CR',
    TABLE,
    declare(`func plain(_ s: String) -> Bool {
  let u = Array(s.utf8)
  if u.contains(where: { $0 > 127 }) { return false }
  guard let at = u.firstIndex(of: 13) else { return true }
  return at + 1 == u.count || u[at + 1] != 10
}`),
    afterChecks(`  if plain(a), plain(b) { return table(Array(a.utf8), Array(b.utf8)) }`),
  ), // CR CR LF, a
  mutant(
    'same byte length and count means aligned bytes',
    afterChecks(`  if left.count == right.count, a.utf8.count == b.utf8.count {
    var (offset, changed) = (0, 0)
    let other = Array(b.utf8)
    for c in left {
      if !c.utf8.elementsEqual(other[offset..<offset + c.utf8.count]) { changed += 1 }
      offset += c.utf8.count
    }
    if changed == 1 { return 1 }
  }`),
  ), // e U+0323 U+0301, e U+0301 U+0323
  mutant(
    'shared runs trimmed whole',
    TABLE,
    afterChecks(
      trimmed(`while let p = x.first, p == y.first { x = x.drop { $0 == p }; y = y.drop { $0 == p } }`),
    ),
  ), // aab, ab
  longMutant(
    'band doubling stops when two widths agree',
    declare(`func banded(_ x: [Character], _ y: [Character], _ width: Int) -> Int {
  var row = Array(0...y.count)
  for r in 1...x.count {
    var next = [r]
    for c in 1...y.count {
      let step = row[c - 1] + (x[r - 1] == y[c - 1] ? 0 : 1)
      next.append(abs(r - c) > width ? Int.max / 2 : min(row[c] + 1, next[c - 1] + 1, step))
    }
    row = next
  }
  return row[y.count]
}`),
    afterChecks(`  var width = abs(left.count - right.count) + 16
  while width < max(left.count, right.count) {
    let found = banded(left, right, width)
    if found == banded(left, right, 2 * width) { return found }
    width *= 2
  }`),
  ), // 60 distinct characters moved by 40
  longMutant(
    'histogram bound counted in signed bytes',
    afterChecks(`  var balance: [Character: Int] = [:]
  for (c, run) in Dictionary(grouping: left, by: { $0 }) { balance[c] = Int(Int8(truncatingIfNeeded: run.count)) }
  for (c, run) in Dictionary(grouping: right, by: { $0 }) { balance[c, default: 0] -= Int(Int8(truncatingIfNeeded: run.count)) }
  let floor = max(balance.values.reduce(0) { $0 + max(Int($1), 0) }, balance.values.reduce(0) { $0 - min(Int($1), 0) })`),
    [`return previous[right.count]`, `return max(floor, previous[right.count])`],
  ), // 128 of a, 127 of a
  mutant(
    'Arabic-script letter variants unified',
    declare(`func key(_ c: Character) -> [UInt32] {
  c.unicodeScalars.map { $0.value == 0x6CC ? 0x64A : $0.value == 0x6A9 ? 0x643 : $0.value }
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+06CC, U+064A
  mutant(
    'keycap splits from its ASCII base',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    let s = c.unicodeScalars
    return s.count > 1 && s.first!.isASCII && s.first!.properties.isEmoji ? [String(s.first!), String(s.dropFirst())] : [String(c)]
  }`),
  ), // 1 U+FE0F U+20E3, empty
  mutant('tab becomes a space', splitBy(`text.map { (c: Character) -> Character in c == "\\t" ? " " : c }`)),
  mutant(
    'drops zero-width spaces',
    splitBy(
      `Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !($0.value == 0x200B || $0.value == 0x2060) })))`,
    ),
  ),
  longMutant(
    'short-string key overwrites its eighth byte with the length',
    afterChecks(`  let pack = { (s: String) -> UInt64 in
    var word: UInt64 = 0
    for (n, byte) in s.utf8.enumerated() { word |= UInt64(byte) << UInt64(8 * n) }
    return ((word << 8) >> 8) | UInt64(s.utf8.count) << 56
  }
  if a.utf8.count <= 8, b.utf8.count <= 8, pack(a) == pack(b) { return 0 }`),
  ), // abcdefgh, abcdefgx
  mutant(
    'cluster keyed by 16-bit halves that overlap',
    declare(`func key(_ c: Character) -> UInt64 {
  c.unicodeScalars.count <= 2 ? c.unicodeScalars.reduce(UInt64(0)) { $0 << 16 | UInt64($1.value) } : UInt64(truncatingIfNeeded: c.hashValue)
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // b U+E0100, f U+E0100
  mutant(
    'remainder cached at a scalar offset',
    declare(`var cache: [[String]: Int] = [:]`),
    afterChecks(`  let shared = zip(left, right).prefix { $0 == $1 }.count
  if let known = cache[[a, b]] { return known }`),
    [
      `return previous[right.count]`,
      `cache[[String(a.unicodeScalars.dropFirst(shared)), String(b.unicodeScalars.dropFirst(shared))]] = previous[right.count]
  return previous[right.count]`,
    ],
  ), // (e U+0301 x, U+00E9 y), then (U+0301 x, y)
];
