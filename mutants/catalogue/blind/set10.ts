import {
  afterChecks,
  afterRow,
  declare,
  longMutant,
  mutant,
  sameIf,
  splitBy,
  TABLE,
  trimmed,
} from '../example.ts';

export const set10 = [
  longMutant('character limit counts each emoji in a cluster', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `[left, right].allSatisfy({ $0.reduce(0) { (n: Int, c: Character) -> Int in n + max(1, c.unicodeScalars.filter { $0.properties.isEmojiPresentation && !$0.properties.isEmojiModifier }.count) } <= maxCharacters })`,
  ]), // 300 flags
  longMutant('work limit charges only distinct rows', [
    `left.count * right.count <= maxCells`,
    `Set(left).count * right.count <= maxCells`,
  ]), // 300 of a against 300 of b
  mutant(
    'unit path for two-byte base characters',
    TABLE,
    afterChecks(`  let simple = { (text: String) in text.unicodeScalars.allSatisfy { $0.value < 0x800 && $0.properties.isGraphemeBase } }
  if simple(a), simple(b) { return table(Array(a.utf16), Array(b.utf16)) }`),
  ), // U+037E, semicolon
  mutant(
    'substring shortcut searches scalars',
    afterChecks(`  let (hay, needle) = (Array(a.unicodeScalars), Array(b.unicodeScalars))
  if left.count > right.count + 1, hay.indices.contains(where: { hay[$0...].starts(with: needle) }) { return left.count - right.count }`),
  ), // x e U+0301 y, e
  mutant(
    'trimming goes on past one mismatch',
    TABLE,
    afterChecks(`  if left.count > 1, right.count > 1, left[0] != right[0], left[1] == right[1] {
    return 1 + table(Array(left.dropFirst(2)), Array(right.dropFirst(2)))
  }`),
  ), // ab, cbab
  longMutant(
    'suffix trimmed in blocks tested at their ends',
    TABLE,
    afterChecks(
      trimmed(
        `while min(x.count, y.count) >= 8, x.last == y.last, x.suffix(8).first == y.suffix(8).first { x.removeLast(8); y.removeLast(8) }`,
      ),
    ),
  ), // abcdefgh, abcxefgh
  longMutant('band lies only on the longer side of the diagonal', [
    `min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
    `left.count > 64 && right.count > left.count && j < i - 1 ? i + j : min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)`,
  ]), // 70 shared characters moved left by 3, second text longer
  longMutant(
    'row offsets held in 16 bits',
    declare(`var grid = [Int](repeating: 0, count: 1 << 17)`),
    afterRow(
      `    for j in 0...right.count { grid[Int(UInt16(truncatingIfNeeded: i * (right.count + 1) + j))] = current[j] }`,
    ),
    [`return previous[right.count]`, `return grid[left.count * (right.count + 1) + right.count]`],
  ), // 256 by 256
  mutant(
    'all wide and narrow spaces are the same',
    sameIf(
      `x == y || [x, y].allSatisfy { $0.unicodeScalars.count == 1 && $0.unicodeScalars.first!.value > 0xFF && $0.unicodeScalars.first!.properties.generalCategory == .spaceSeparator }`,
    ),
  ), // U+2003, U+2009
  mutant(
    'equivalence tried only when byte lengths differ',
    sameIf(`x.utf8.count == y.utf8.count ? x.utf8.elementsEqual(y.utf8) : x == y`),
  ), // q with two marks in either order
  mutant(
    'backslashes become slashes',
    splitBy(`text.map { (c: Character) -> Character in c == "\\\\" ? "/" : c }`),
  ),
  longMutant('last tile skipped when it is one row high', [
    `for i in 1...left.count {`,
    `let rows = left.count <= 32 ? left.count : min(left.count, (left.count + 30) / 32 * 32)
  for i in 1...rows {`,
  ]), // 33 of a against b
  mutant(
    'astral scalars keyed by their low surrogate',
    declare(`func key(_ c: Character) -> some Equatable {
  return c.unicodeScalars.map { $0.utf16.last! }
}`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // U+1F600, U+1F200
  mutant('split buffer not cleared by an early return', declare(`var buffer: [Character] = []`), [
    `let right = Array(b)`,
    `buffer.append(contentsOf: b)
  let right = buffer
  defer { if !left.isEmpty { buffer.removeAll(keepingCapacity: true) } }`,
  ]), // (empty, ab), then (a, a)
];
