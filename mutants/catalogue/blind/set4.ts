import {
  afterChecks,
  beforeChecks,
  beforeWork,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
} from '../example.ts';

export const set4 = [
  longMutant(
    'byte scan stops on reaching the limit',
    declare(`func fits(_ text: String) -> Bool {
  var bytes = 0
  for s in text.unicodeScalars where bytes < maxBytes { bytes += UTF8.width(s) }
  return bytes <= maxBytes
}`),
    [`a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`, `fits(a), fits(b)`],
  ), // exactly 16,384 bytes, then one more scalar
  longMutant('character limit skips line breaks', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `[left, right].allSatisfy({ $0.split(whereSeparator: { $0.isNewline }).joined().count <= maxCharacters })`,
  ]), // 512 of a then LF, empty
  longMutant('work limit counts padded rows', [
    `left.count * right.count <= maxCells`,
    `left.count * ((right.count + 7) / 8 * 8) <= maxCells`,
  ]), // 255 by 257
  mutant(
    'ASCII test looks at first scalars only',
    TABLE,
    afterChecks(`  if (left + right).allSatisfy({ $0.unicodeScalars.first!.isASCII }) {
    return table(left.map { $0.utf8.first! }, right.map { $0.utf8.first! })
  }`),
  ), // e U+0301, e
  mutant(
    'one-deletion shortcut skips the last character',
    afterChecks(`  if left.count == right.count + 1 {
    let k = zip(left, right).prefix(while: { $0 == $1 }).count
    if left.dropFirst(k + 1).dropLast().elementsEqual(right.dropFirst(k).dropLast()) { return 1 }
  }`),
  ), // abc, bd
  longMutant('diagonal held in Int8', [
    `let cost = left[i - 1] == right[j - 1]`,
    `let diagonal = Int(Int8(truncatingIfNeeded: j - i))
      let k = i - 1 + diagonal
      let cost = right.indices.contains(k) && left[i - 1] == right[k]`,
  ]), // b, 200 of a then b
  longMutant('band of a quarter of the longer length', [
    `let cost = left[i - 1] == right[j - 1]`,
    `let band = max(16, abs(left.count - right.count), max(left.count, right.count) / 4)
      let cost = abs(i - j) <= band && left[i - 1] == right[j - 1]`,
  ]), // 30 of x then 70 distinct characters, those 70 then 30 of y
  mutant('final sigma equals sigma', splitBy(`text.map { $0 == "\\u{3C2}" ? Character("\\u{3C3}") : $0 }`)),
  mutant(
    'drops direction marks',
    splitBy(`text.filter { !$0.unicodeScalars.allSatisfy { $0.properties.isBidiControl } }.map { $0 }`),
  ), // a U+200F, a
  longMutant(
    'sixteen-byte compare ignores a short tail',
    afterChecks(`  if a.utf8.count == b.utf8.count, a.utf8.count >= 16 {
    let whole = a.utf8.count / 16 * 16
    if a.utf8.prefix(whole).elementsEqual(b.utf8.prefix(whole)) { return 0 }
  }`),
  ), // 16 of a then b, 17 of a
  mutant(
    'cluster keyed by its ends and length',
    sameIf(
      `x == y || (x.utf8.count == y.utf8.count && x.unicodeScalars.first == y.unicodeScalars.first && x.unicodeScalars.last == y.unicodeScalars.last)`,
    ),
  ), // a U+0301 U+0302, a U+0300 U+0302
  longMutant(
    'last answer reused after a refusal replaced its key',
    declare(`var lastPair: [String] = []
var lastAnswer = 0`),
    beforeChecks(`  let isRepeat = lastPair == [a, b]
  lastPair = [a, b]`),
    beforeWork(`  if isRepeat { return lastAnswer }`),
    [
      `return previous[right.count]`,
      `lastAnswer = previous[right.count]
  return lastAnswer`,
    ],
  ), // 257 by 257, twice
  mutant(
    'numbers restart while the target stays cached',
    TABLE,
    declare(`var target: (text: [UInt8], codes: [Int])? = nil`),
    afterChecks(`  var numbers: [Character: Int] = [:]
  func number(_ c: Character) -> Int {
    if c.isASCII, c.utf8.count == 1 { return -1 - Int(c.utf8.first!) }
    if numbers[c] == nil { numbers[c] = numbers.count }
    return numbers[c]!
  }
  let codes = left.map(number)
  if target?.text != Array(b.utf8) { target = (Array(b.utf8), right.map(number)) }
  return table(codes, target!.codes)`),
  ), // (é, é), then (ü, é)
];
