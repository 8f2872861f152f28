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
  TRIM_PREFIX,
  TRIM_SUFFIX,
  trimmed,
} from '../example.ts';

export const set8 = [
  longMutant('byte limit skipped for a text of few characters', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.count <= maxBytes / 64 || $0.utf8.count <= maxBytes })`,
  ]), // a with 8,192 acutes
  longMutant('character limit counts visible characters', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `[left, right].allSatisfy({ $0.filter { !$0.unicodeScalars.first!.properties.isDefaultIgnorableCodePoint }.count <= maxCharacters })`,
  ]), // 512 letters and U+200B, a
  longMutant('work check skipped for a first input under the square root', [
    `left.count * right.count <= maxCells`,
    `left.count * left.count < maxCells || left.count * right.count <= maxCells`,
  ]), // 200 by 400
  mutant(
    'ASCII path replaces the other side with question marks',
    TABLE,
    afterChecks(`  if a.utf8.count == left.count {
    return table(Array(a.utf8), right.map { (c: Character) -> UInt8 in c.utf8.count == 1 ? c.utf8.first! : 63 })
  }`),
  ), // ?, U+00E9
  mutant(
    'one-character query searched as bytes',
    afterChecks(
      `  if left.count == 1, a.utf8.count == 1 { return right.count - (b.utf8.contains(a.utf8.first!) ? 1 : 0) }`,
    ),
  ), // e, e U+0301
  mutant(
    'trimmed remainders of equal length count as replaced',
    TABLE,
    afterChecks(
      trimmed(`${TRIM_PREFIX}
  ${TRIM_SUFFIX}
  if x.count == y.count, x.count < left.count { return x.count }`),
    ),
  ), // xabc, xdbe
  longMutant(
    'trimmed prefix length held in a byte',
    afterChecks(`  let shared = zip(left, right).prefix { $0 == $1 }.count
  if shared == left.count { return right.count - Int(UInt8(truncatingIfNeeded: shared)) }`),
  ), // 256 of a on both sides
  longMutant('band follows the slope of the table', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `abs(j - i * right.count / left.count) > max(32, right.count / left.count + 1, max(left.count, right.count) / 2) ? max(i, j) : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 20 distinct characters, and the same followed by 200 others
  mutant(
    'noncharacters equal U+FFFD',
    declare(`func key(_ c: Character) -> [UInt32] {
  c.unicodeScalars.map { $0.properties.isNoncharacterCodePoint ? 0xFFFD : $0.value }
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+FFFF, U+FFFD
  mutant(
    'non-joiner ends the cluster before it',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    var parts = [""]
    for s in c.unicodeScalars {
      if s.value == 0x200C { parts.append("") }
      parts[parts.count - 1].unicodeScalars.append(s)
    }
    return parts.filter { !$0.isEmpty }
  }`),
  ), // U+0645 U+200C, empty
  mutant(
    'blank text counts as empty',
    splitBy(`text.allSatisfy(\\.isWhitespace) ? [Character]() : Array(text)`),
  ),
  mutant(
    'drops C1 controls and DEL',
    splitBy(
      `Array(String(String.UnicodeScalarView(text.unicodeScalars.filter { !((0x7F...0x9F).contains($0.value)) })))`,
    ),
  ),
  longMutant(
    'block equality loses a full last block',
    afterChecks(`  if a.utf8.count == b.utf8.count, a.utf8.count >= 16 {
    let (p, q) = (Array(a.utf8), Array(b.utf8))
    let head = (p.count - 1) / 16 * 16
    if p.prefix(head) == q.prefix(head), p.suffix(p.count % 16) == q.suffix(p.count % 16) { return 0 }
  }`),
  ), // 32 letters that differ in the last
  mutant(
    'cluster keyed by its Adler checksum',
    declare(`func key(_ c: Character) -> UInt32 {
  var (low, high): (UInt32, UInt32) = (1, 0)
  for byte in c.utf8 { low = (low + UInt32(byte)) % 65_521; high = (high + low) % 65_521 }
  return high << 16 | low
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+4E80, U+5E01
  longMutant(
    'remembered refusal loses its reason',
    declare(`var refused: Set<[[UInt8]]> = []`),
    afterBytes(`  let key = [Array(a.utf8), Array(b.utf8)]
  if refused.contains(key) { throw DistanceError.inputLimit }`),
    beforeWork(`  if left.count * right.count > maxCells { refused.insert(key) }`),
  ), // 257 by 257, twice
];
