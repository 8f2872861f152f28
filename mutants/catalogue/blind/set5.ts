import { afterChecks, beforeWork, declare, longMutant, mutant, sameIf, splitBy, TABLE } from '../example.ts';

export const set5 = [
  longMutant('byte limit counts NUL as two', [
    `a.utf8.count <= maxBytes, b.utf8.count <= maxBytes`,
    `[a, b].allSatisfy({ $0.utf8.count <= maxBytes && $0.utf8.count + $0.utf8.filter({ $0 == 0 }).count <= maxBytes })`,
  ]), // modified UTF-8: NUL, then a with 8,191 acutes
  longMutant('characters counted in the first 8 KiB only', [
    `left.count <= maxCharacters, right.count <= maxCharacters`,
    `[a, b].allSatisfy({ String(decoding: $0.utf8.prefix(maxCharacters * 16), as: UTF8.self).count <= maxCharacters })`,
  ]), // 513 family emoji, empty
  longMutant(
    'disjoint alphabets answered before the work limit',
    beforeWork(`  if Set(left).isDisjoint(with: right) { return max(left.count, right.count) }`),
  ), // 257 of a, 257 of b
  mutant(
    'ASCII against one-scalar text compares low bytes',
    TABLE,
    afterChecks(`  if a.utf8.count == left.count, b.unicodeScalars.count == right.count {
    return table(Array(a.utf8), b.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) })
  }`),
  ), // a, U+0161
  mutant(
    'subsequence test reuses a matched character',
    afterChecks(`  if left.count < right.count {
    var rest = right[...]
    let isSubsequence = left.allSatisfy { c in
      rest = rest.drop(while: { $0 != c })
      return !rest.isEmpty
    }
    if isSubsequence { return right.count - left.count }
  }`),
  ), // aa, abc
  mutant(
    'suffix trimmed by the byte length of the first text',
    TABLE,
    afterChecks(`  let shared = zip(left.reversed(), right.reversed()).prefix(while: { $0 == $1 }).reduce(0) { $0 + $1.0.utf8.count }
  let rest = [a, b].map { Array(String(decoding: $0.utf8.dropLast(shared), as: UTF8.self)) }
  return table(rest[0], rest[1])`),
  ), // U+00E9, e U+0301
  longMutant(
    'match positions capped per character',
    afterChecks(`  var positions: [Character: [Int]] = [:]
  for (k, c) in right.enumerated() where positions[c, default: []].count < Int(UInt8.max) { positions[c, default: []].append(k) }`),
    [
      `let cost = left[i - 1] == right[j - 1]`,
      `let cost = left[i - 1] == right[j - 1] && j - 1 <= positions[right[j - 1]]!.last!`,
    ],
  ), // 256 of a on both sides
  mutant(
    'spacing marks start a character',
    splitBy(`text.flatMap { (c: Character) -> [String] in
    c.unicodeScalars.reduce(into: [String]()) { parts, s in
      if parts.isEmpty || s.properties.generalCategory == .spacingMark { parts.append(String(s)) } else { parts[parts.count - 1].unicodeScalars.append(s) }
    }
  }`),
  ), // U+0915 U+093E, empty
  mutant(
    'drops a mark that has no base',
    splitBy(
      `Array(text.drop(while: { $0.unicodeScalars.first!.properties.generalCategory == .nonspacingMark }))`,
    ),
  ), // U+0301 a, a
  longMutant('unrolled row misreads a remainder of three', [
    `let cost = left[i - 1] == right[j - 1]`,
    `// Long rows go four cells at a time; the third leftover cell is a copy of the second.
      let k = right.count >= 16 && right.count % 4 == 3 && j == right.count ? j - 2 : j - 1
      let cost = left[i - 1] == right[k]`,
  ]), // b, 18 of a then b
  mutant(
    'cluster keyed by XOR of its scalars',
    declare(`func key(_ c: Character) -> UInt32 { c.unicodeScalars.reduce(0) { $0 ^ $1.value } }`),
    sameIf(`x == y || key(x) == key(y)`),
  ), // a U+0301 U+0301, a
  mutant(
    'packed cache key has no lengths',
    declare(`var cache: [[UInt64]: Int] = [:]`),
    afterChecks(`  let isShort = a.utf8.count <= 8 && b.utf8.count <= 8
  let key = [a, b].map { $0.utf8.reduce(UInt64(0)) { $0 << 8 | UInt64($1) } }
  if isShort, let known = cache[key] { return known }`),
    [
      `return previous[right.count]`,
      `if isShort { cache[key] = previous[right.count] }
  return previous[right.count]`,
    ],
  ), // (a, a), then (NUL a, a)
  mutant(
    'evicted cache slot keeps its old key',
    declare(`var slots: [[String]: Int] = [:]
var answers = [Int](repeating: 0, count: 128)
var nextSlot = 0`),
    afterChecks(`  if let slot = slots[[a, b]] { return answers[slot] }`),
    [
      `return previous[right.count]`,
      `slots[[a, b]] = nextSlot
  answers[nextSlot] = previous[right.count]
  nextSlot = (nextSlot + 1) % answers.count
  return previous[right.count]`,
    ],
  ), // a pair asked again after 128 other pairs
];
