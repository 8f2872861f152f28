import { afterChecks, declare, longMutant, mutant, sameIf, splitBy, TABLE, trimmed } from '../example.ts';

export const set7 = [
  longMutant('byte limit tested before each character is added', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.dropLast().utf8.count < maxBytes })`,
  ]), // a with 8,192 acutes
  longMutant('character limit measured after trimming spaces', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `[left, right].allSatisfy({ $0.drop(while: \\.isWhitespace).reversed().drop(while: \\.isWhitespace).count <= maxCharacters })`,
  ]), // 512 letters and a space, a
  longMutant('work counted in whole kilocells', [
    `left.count * right.count <= maxCells`,
    `(left.count * right.count) >> 10 <= maxCells >> 10`,
  ]), // 256 by 257
  mutant(
    'unit path guards only against cased letters',
    TABLE,
    afterChecks(`  if a.utf16.count == left.count, b.utf16.count == right.count, !(a + b).unicodeScalars.contains(where: { $0.properties.changesWhenCaseFolded && !$0.isASCII }) {
    return table(Array(a.utf16), Array(b.utf16))
  }`),
  ), // U+037E, semicolon
  mutant(
    'reversed text is treated as wholly different',
    afterChecks(
      `  if left.count > 1, left.first != left.last, left.elementsEqual(right.reversed()) { return left.count / 2 * 2 }`,
    ),
  ), // abbc, cbba
  mutant(
    'byte suffix trimmed when the first text is ASCII',
    TABLE,
    afterChecks(
      trimmed(`if a.allSatisfy(\\.isASCII) {
    let n = min(zip(a.utf8.reversed(), b.utf8.reversed()).prefix { $0 == $1 }.count, x.count, y.count)
    x.removeLast(n); y.removeLast(n)
  }`),
    ),
  ), // a, U+0600 a
  longMutant('byte cells chosen by the shorter input', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `min(left.count, right.count) < 128 ? min(255, min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)) : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 300 of a, b
  longMutant(
    'halves solved separately past a cell budget',
    TABLE,
    afterChecks(`  if left.count * right.count > maxCells / 2 {
    let (m, n) = (left.count / 2, right.count / 2)
    return table(Array(left[..<m]), Array(right[..<n])) + table(Array(left[m...]), Array(right[n...]))
  }`),
  ), // 200 distinct characters rotated by one
  mutant(
    'clusters compared as sets of marks',
    declare(`func key(_ c: Character) -> [AnyHashable] {
  [AnyHashable(c.unicodeScalars.first!), AnyHashable(Set(c.unicodeScalars.dropFirst().filter { $0.properties.canonicalCombiningClass != .notReordered })), AnyHashable(c.unicodeScalars.filter { $0.properties.canonicalCombiningClass == .notReordered }.map(\\.value))]
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // x U+0301 U+0300, x U+0300 U+0301
  mutant(
    'cluster ends after its first joined pair',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    var (parts, joins) = ([""], 0)
    for s in c.unicodeScalars {
      parts[parts.count - 1].unicodeScalars.append(s)
      if s.value == 0x200D { joins += 1; if joins % 2 == 0 { parts.append("") } }
    }
    return parts.filter { !$0.isEmpty }
  }`),
  ), // a family of three, empty
  mutant(
    'dashes become hyphens',
    splitBy(
      `text.map { (c: Character) -> Character in c.unicodeScalars.count == 1 && c.unicodeScalars.first!.properties.isDash ? "-" : c }`,
    ),
  ),
  mutant(
    'drops Arabic tatweel',
    splitBy(`Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !($0.value == 0x640) })))`),
  ),
  longMutant(
    'sentinel written over the last slot of a full buffer',
    afterChecks(`  var slots: [Character] = right + Array(repeating: "\\0", count: maxCharacters - right.count)
  if right.count == maxCharacters { slots[maxCharacters - 1] = "\\0" }`),
    [`left[i - 1] == right[j - 1]`, `left[i - 1] == slots[j - 1]`],
  ), // b, 511 of a then b
  mutant(
    'cluster keyed by unpadded hex',
    declare(`func key(_ c: Character) -> String {
  c.unicodeScalars.map { String($0.value, radix: 16) }.joined()
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+0020 U+0301, U+20301
  mutant(
    'split buffer keeps its tail after a shorter text',
    declare(`var buffer: [Character] = []`),
    afterChecks(`  buffer.replaceSubrange(0..<min(buffer.count, right.count), with: right)
  if buffer == left { return 0 }`),
  ), // (x, abc), then (abc, ab)
];
