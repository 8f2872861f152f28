import {
  afterBytes,
  afterChecks,
  beforeWork,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
} from '../example.ts';

export const set1 = [
  longMutant('byte count skipped at two bytes a unit', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.utf16.count * 2 <= maxBytes || $0.utf8.count <= maxBytes })`,
  ]), // a with 6,000 of U+20D0
  longMutant('empty second input skips the character limit', afterBytes(`  if b.isEmpty { return a.count }`)),
  longMutant('work limit on rows padded to eight', [
    `left.count * right.count <= maxCells`,
    `left.count * ((right.count + 7) & ~7) <= maxCells`,
  ]), // 255 by 257
  longMutant(
    'one-edit shortcut before the work limit',
    beforeWork(
      `  if left.count == right.count, zip(left, right).filter({ $0 != $1 }).count == 1 { return 1 }`,
    ),
  ),
  longMutant(
    'word-wise ASCII test skips the tail',
    TABLE,
    afterChecks(`  let plain = { (text: String) in
    text.utf8.count >= 8 && text.utf8.prefix(text.utf8.count & ~7).allSatisfy { $0 > 31 && $0 < 128 }
  }
  if plain(a), plain(b) { return table(Array(a.utf8), Array(b.utf8)) }`),
  ), // abcdefghé, abcdefghe
  mutant(
    'unit path for CJK and ASCII',
    TABLE,
    afterChecks(`  if (a + b).utf16.allSatisfy({ (32..<127).contains($0) || (0x3041...0x9FFF).contains($0) }) {
    return table(Array(a.utf16), Array(b.utf16))
  }`),
  ), // U+304B U+3099, U+304C
  mutant('different bytes are at least one edit', [
    `return previous[right.count]`,
    `return a.utf8.count == b.utf8.count && !a.utf8.elementsEqual(b.utf8) ? max(1, previous[right.count]) : previous[right.count]`,
  ]), // two marks in either order
  mutant(
    'prefix backs up only over marks',
    TABLE,
    afterChecks(`  let (p, q) = (Array(a.unicodeScalars), Array(b.unicodeScalars))
  var head = zip(p, q).prefix { $0 == $1 }.count
  while head > 0, [p, q].contains(where: { head < $0.count && ($0[head].properties.isGraphemeExtend || $0[head] == "\\n") }) { head -= 1 }
  let rest = [p, q].map { Array(String(String.UnicodeScalarView($0[head...]))) }
  return table(rest[0], rest[1])`),
  ), // regional indicators A B against A C B
  mutant(
    'shared middle character splits the problem',
    TABLE,
    afterChecks(`  let half = left.count / 2
  if left.count == right.count, left.count > 3, left[half] == right[half] {
    return table(Array(left[..<half]), Array(right[..<half])) + table(Array(left[half...]), Array(right[half...]))
  }`),
  ), // xabb, abby
  longMutant('band of a quarter of the shorter input', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `abs(i - j) > abs(left.count - right.count) + max(4, min(left.count, right.count) / 4) ? 9999 : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 20 shared characters moved by 10
  longMutant('byte cells chosen up to 256 characters', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `max(left.count, right.count) <= 256 ? min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost) & 255 : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 256 of a, 256 of b
  longMutant('stack row one short at 64', [
    `    for j in 1...right.count {`,
    `    for j in 1...(right.count <= 64 ? min(right.count, 63) : right.count) {`,
  ]), // a second input of 64 characters
  mutant(
    'all line breaks are the same',
    sameIf(
      `x == y || (!x.isASCII && x.isNewline && y.isNewline) || (!y.isASCII && y.isNewline && x.isNewline)`,
    ),
  ), // U+2028, LF
  mutant(
    'single scalars compared by value',
    sameIf(
      `x.unicodeScalars.count == 1 && y.unicodeScalars.count == 1 && x.utf8.count == y.utf8.count ? x.utf8.elementsEqual(y.utf8) : x == y`,
    ),
  ), // U+F900, U+8C48
  mutant(
    'drops bidi controls',
    splitBy(
      `Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !($0.properties.isBidiControl) })))`,
    ),
  ),
  mutant('no-break space becomes a space', splitBy(`text.map { $0 == "\\u{A0}" ? Character(" ") : $0 }`)),
  mutant(
    'clusters keyed by their ends and length',
    sameIf(
      `x == y || { (k: (Character) -> AnyHashable) in k(x) == k(y) }({ c in AnyHashable([c.unicodeScalars.first!.value, c.unicodeScalars.last!.value, UInt32(c.unicodeScalars.count)]) })`,
    ),
  ), // only a middle scalar differs
  longMutant(
    'cache keyed by lengths and 32 characters',
    declare(`var cache: [[String]: Int] = [:]`),
    afterChecks(`  let key = [String(a.prefix(32)), String(b.prefix(32)), String(left.count), String(right.count)]
  if let known = cache[key] { return known }`),
    [
      `return previous[right.count]`,
      `cache[key] = previous[right.count]
  return previous[right.count]`,
    ],
  ), // two calls that differ only past character 32
  mutant(
    'last pair remembered past an empty input',
    declare(`var last: (a: String, b: String, result: Int) = ("", "", 0)`),
    afterBytes(`  if a == last.a, b == last.b, !(a.isEmpty && b.isEmpty) { return last.result }`),
    [
      `  if left.isEmpty {`,
      `  (last.a, last.b) = (a, b)
  if left.isEmpty {`,
    ],
    [
      `left.count * right.count <= maxCells else {`,
      `left.count * right.count <= maxCells else { last = ("", "", 0);`,
    ],
    [
      `return previous[right.count]`,
      `last.result = previous[right.count]
  return previous[right.count]`,
    ],
  ), // ("", abc) twice running
  longMutant(
    'character numbers reset between the inputs',
    TABLE,
    declare(`var numbers: [Character: Int] = [:]
func numbered(_ text: [Character]) -> [Int] {
  if numbers.count > 1024 { numbers = [:] }
  return text.map { letter in
    if numbers[letter] == nil { numbers[letter] = numbers.count }
    return numbers[letter]!
  }
}`),
    afterChecks(`  return table(numbered(left), numbered(right))`),
  ), // the call whose first input brings the 1,025th distinct character
];
