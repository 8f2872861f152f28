import {
  afterBytes,
  afterChecks,
  beforeChecks,
  beforeWork,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
  TRIM_PREFIX,
  TRIM_SUFFIX,
  trimmed,
} from '../example.ts';

export const set2 = [
  longMutant('byte limit counts astral scalars as six', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.utf16.reduce(0) { (n: Int, u: UInt16) -> Int in n + (u < 0x80 ? 1 : u < 0x800 ? 2 : 3) } <= maxBytes })`,
  ]), // a with 3,000 of U+E0100
  longMutant(
    'character limit counts CR LF twice in ASCII',
    afterBytes(
      `  for text in [a, b] where text.utf8.count > maxCharacters && text.utf8.allSatisfy({ $0 < 128 }) { throw DistanceError.inputLimit }`,
    ),
  ),
  longMutant('work checked before each row is added', [
    `left.count * right.count <= maxCells`,
    `(left.count - 1) * right.count < maxCells`,
  ]), // 255 by 258
  longMutant(
    'containment shortcut before the work limit',
    beforeWork(
      `  if left.count > right.count, left.suffix(right.count).elementsEqual(right) { return left.count - right.count }`,
    ),
  ),
  mutant(
    'ASCII path masks in 64 slots',
    TABLE,
    afterChecks(`  if (a + b).utf8.allSatisfy({ $0 > 31 && $0 < 127 }) {
    return table(a.utf8.map { ($0 - 32) & 63 }, b.utf8.map { ($0 - 32) & 63 })
  }`),
  ), // p, 0
  mutant(
    'no shared scalar means no match',
    afterChecks(
      `  if Set(a.unicodeScalars).isDisjoint(with: b.unicodeScalars) { return max(left.count, right.count) }`,
    ),
  ), // U+00E9, e U+0301
  mutant(
    'equality shortcut works like strncmp',
    afterChecks(
      `  if left.count == right.count, a.utf8.count == b.utf8.count, zip(a.utf8, b.utf8).prefix(while: { $0.0 != 0 || $0.1 != 0 }).allSatisfy({ $0.0 == $0.1 }) { return 0 }`,
    ),
  ), // NUL a, NUL b
  mutant(
    'suffix trimmed by first scalars',
    TABLE,
    afterChecks(
      trimmed(
        `while let p = x.last, let q = y.last, p.utf8.count == q.utf8.count, p.unicodeScalars.first == q.unicodeScalars.first { x.removeLast(); y.removeLast() }`,
      ),
    ),
  ), // e U+0301, e U+0300
  mutant(
    'one left after trimming never matches',
    TABLE,
    afterChecks(
      trimmed(
        `${TRIM_PREFIX}\n${TRIM_SUFFIX}\nif x.count < left.count, min(x.count, y.count) == 1 { return max(x.count, y.count) }`,
      ),
    ),
  ), // ab, axby
  longMutant('first column held in a byte', [
    `current[0] = i`,
    `current[0] = Int(UInt8(truncatingIfNeeded: i))`,
  ]),
  longMutant('banded estimate trusted too far', [
    `  var previous = `,
    `  func banded(_ width: Int) -> Int {
    var row = Array(0...right.count)
    for r in 1...left.count {
      var next = [r]
      for c in 1...right.count {
        let step = row[c - 1] + (left[r - 1] == right[c - 1] ? 0 : 1)
        next.append(abs(r - c) > width ? 9999 : min(row[c] + 1, next[c - 1] + 1, step))
      }
      row = next
    }
    return row[right.count]
  }
  let estimate = banded(32)
  if estimate <= 96 { return estimate }
  var previous = `,
  ]), // 50 shared characters moved by 35
  longMutant('carry lost between blocks of 128', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `j > 1 && j % 128 == 1 ? min(previous[j] + 1, previous[j - 1] + cost) : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 128 distinct characters, and the same with one appended
  mutant(
    'hiragana equals katakana',
    sameIf(
      `x == y || { (k: (Character) -> AnyHashable) in k(x) == k(y) }({ c in AnyHashable(c.unicodeScalars.map { (0x30A1...0x30F6).contains($0.value) ? $0.value - 0x60 : $0.value }) })`,
    ),
  ),
  mutant(
    'joiner always binds the next character',
    splitBy(`text.reduce(into: [String]()) { parts, c in
    if parts.last?.unicodeScalars.last == "\\u{200D}", !c.isASCII { parts[parts.count - 1].append(c) } else { parts.append(String(c)) }
  }`),
  ), // U+0644 U+200D U+0627, empty
  mutant(
    'drops one final line break',
    splitBy(`Array(text.count > 1 && text.last!.isNewline ? text.dropLast() : text[...])`),
  ),
  mutant(
    'drops replacement characters',
    splitBy(`Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !($0.value == 0xFFFD) })))`),
  ),
  mutant(
    'scalars packed 21 bits each in one word',
    sameIf(
      `x == y || { (k: (Character) -> AnyHashable) in k(x) == k(y) }({ c in AnyHashable(c.unicodeScalars.reduce(UInt64(0)) { $0 << 21 | UInt64($1.value) }) })`,
    ),
  ), // a and c under the same three marks
  mutant(
    'cache key ignores character order',
    declare(`var cache: [Int: Int] = [:]`),
    afterChecks(`  let key = left.reduce(0) { $0 &+ $1.hashValue } &* 31 &+ right.reduce(0) { $0 &+ $1.hashValue }
  if let known = cache[key] { return known }`),
    [
      `return previous[right.count]`,
      `cache[key] = previous[right.count]
  return previous[right.count]`,
    ],
  ), // (ab, ab), then (ab, ba)
  longMutant(
    'refusal cached for an equivalent spelling',
    declare(`var refused: Set<String> = []`),
    beforeChecks(`  if refused.contains(a) || refused.contains(b) { throw DistanceError.inputLimit }
  for text in [a, b] where text.utf8.count > maxBytes && text.utf8.count < 2 * maxBytes { refused.insert(text) }`),
  ), // e with 8,192 acutes, then U+00E9 with 8,191
  mutant(
    'row resumed when the query grows by a scalar',
    declare(`var saved: (a: String, b: String, count: Int, row: [Int])? = nil`),
    [
      `  for i in 1...left.count {`,
      `  var done = 0
  if let old = saved, old.b == b, old.count < left.count, a.utf8.starts(with: old.a.utf8) { (done, previous) = (old.count, old.row) }
  defer { saved = (a, b, left.count, previous) }
  for i in (done + 1)...left.count {`,
    ],
  ), // (e, ex), then (e U+0301 x, ex)
];
