import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const r = String.raw;

export const set15: Mutant[] = [
  swift.longMutant(
    'line-end scan misses the seam of two words',
    swift.TABLE,
    swift.declare(r`/// ASCII without CR LF, tested eight bytes at a time.
func isPlain(_ bytes: [UInt8]) -> Bool {
  for start in stride(from: 0, to: bytes.count, by: 8) {
    var word: UInt64 = 0
    for k in start..<min(start + 8, bytes.count) { word |= UInt64(bytes[k]) << (8 * (k - start)) }
    if word & 0x8080_8080_8080_8080 != 0 { return false }
    while word != 0 {
      if word & 0xFFFF == 0x0A0D { return false }
      word >>= 8
    }
  }
  return true
}`),
    swift.afterBytes(r`  if a.utf8.count <= 256, b.utf8.count <= 256 {
    let (x, y) = (Array(a.utf8), Array(b.utf8))
    if isPlain(x), isPlain(y) { return table(x, y) }
  }`),
  ),
  swift.mutant(
    'every indic virama links two consonants',
    swift.declare(r`/// The Indic blocks share one layout, so one small splitter serves them all.
func syllables(_ text: String) -> [Character]? {
  var pieces: [String] = []
  var linking = false
  for scalar in text.unicodeScalars {
    let slot = scalar.value & 0x7F
    let category = scalar.properties.generalCategory
    guard scalar == " " || (0x900...0xD4D).contains(scalar.value) else { return nil }
    let isMark = category == .nonspacingMark || category == .spacingMark
    guard scalar == " " || isMark || category == .otherLetter else { return nil }
    let isConsonant = scalar != " " && (0x15...0x39).contains(slot)
    if !pieces.isEmpty, isMark || (linking && isConsonant) {
      pieces[pieces.count - 1].unicodeScalars.append(scalar)
    } else {
      pieces.append(String(scalar))
    }
    linking = slot == 0x4D
  }
  return pieces.compactMap(\.first)
}`),
    swift.splitBy('syllables(text) ?? Array(text)'),
  ),
  swift.longMutant(
    'mask stamps come round after 256 calls',
    swift.declare(r`// A stamp says which call wrote a mask, so that the masks need no clearing.
nonisolated(unsafe) var masks = [UInt64](repeating: 0, count: 128)
nonisolated(unsafe) var stamps = [UInt8](repeating: 0, count: 128)
nonisolated(unsafe) var stamp: UInt8 = 0

func bitParallel(_ x: [UInt8], _ y: [UInt8]) -> Int {
  stamp &+= 1
  for (k, byte) in x.enumerated() {
    let c = Int(byte)
    if stamps[c] != stamp { (stamps[c], masks[c]) = (stamp, 0) }
    masks[c] |= 1 << UInt64(k)
  }
  var (plus, minus, score) = (UInt64.max, UInt64(0), x.count)
  let last = UInt64(1) << UInt64(x.count - 1)
  for byte in y {
    let equal = stamps[Int(byte)] == stamp ? masks[Int(byte)] : 0
    let zero = (((equal & plus) &+ plus) ^ plus) | equal | minus
    var up = minus | ~(zero | plus)
    let down = zero & plus
    if up & last != 0 { score += 1 }
    if down & last != 0 { score -= 1 }
    up = up << 1 | 1
    (plus, minus) = (down << 1 | ~(zero | up), up & zero)
  }
  return score
}`),
    swift.afterChecks(r`  if left.count <= 64, a.utf8.count == left.count, b.utf8.count == right.count {
    return bitParallel(Array(a.utf8), Array(b.utf8))
  }`),
  ),
  swift.longMutant(
    'lane scan spreads insertions three steps of four',
    swift.afterChecks(r`  if right.count >= 32 {
    // Sixteen columns at once: deletions and substitutions first, then a doubling scan for insertions.
    var row = Array(0...right.count)
    for (i, p) in left.enumerated() {
      var next = row
      next[0] = i + 1
      for start in stride(from: 1, through: right.count, by: 16) {
        let width = min(16, right.count - start + 1)
        var lanes = SIMD16<Int16>(repeating: 2_000)
        for k in 0..<width {
          let j = start + k
          lanes[k] = Int16(min(row[j] + 1, row[j - 1] + (p == right[j - 1] ? 0 : 1)))
        }
        var step = 1
        while step < lanes.scalarCount / 2 {
          var shifted = SIMD16<Int16>(repeating: 2_000)
          for k in step..<16 { shifted[k] = lanes[k - step] }
          lanes = pointwiseMin(lanes, shifted &+ Int16(step))
          step *= 2
        }
        for k in 0..<width { next[start + k] = min(Int(lanes[k]), next[start - 1] + k + 1) }
      }
      row = next
    }
    return row[right.count]
  }`),
  ),
  swift.longMutant(
    'byte prefix ends on a boundary of one text only',
    swift.TABLE,
    swift.afterChecks(r`  let shared = zip(a.utf8, b.utf8).prefix { $0 == $1 }.count
  if shared >= 16 {
    // Back up to a character boundary.
    var (cut, skipped) = (0, 0)
    for character in left {
      if cut + character.utf8.count > shared { break }
      cut += character.utf8.count
      skipped += 1
    }
    return table(Array(left[skipped...]), Array(String(decoding: b.utf8.dropFirst(cut), as: UTF8.self)))
  }`),
  ),
  swift.mutant(
    'probe runs off the end of the letter table',
    swift.TABLE,
    swift.afterChecks(r`  if left.count + right.count <= 128 {
    // Number the characters by their slots in an open-addressed table, never more than half full.
    var slots = [Character?](repeating: nil, count: 256)
    func number(_ character: Character) -> Int {
      var slot = Int(character.unicodeScalars.first!.value & 255)
      while let held = slots[slot], held != character { slot += 1 }
      slots[slot] = character
      return slot
    }
    let isStable = { (c: Character) in
      c.unicodeScalars.count == 1 && (c.isASCII || (0x4E00...0x9FFF).contains(c.unicodeScalars.first!.value))
    }
    if left.allSatisfy(isStable), right.allSatisfy(isStable) { return table(left.map(number), right.map(number)) }
  }`),
  ),
  swift.longMutant('work limit waived by the sum of two logarithms', [
    'guard left.count * right.count <= maxCells else',
    r`let log2 = { (n: Int) in Int.bitWidth - 1 - n.leadingZeroBitCount }
  guard log2(left.count) + log2(right.count) < log2(maxCells) || left.count * right.count <= maxCells else`,
  ]),
  swift.mutant(
    'two-byte decoder keeps four bits of the lead',
    swift.TABLE,
    swift.declare(r`/// Printable ASCII and basic Cyrillic, straight from the bytes.
func simpleLetters(_ text: String) -> [UInt16]? {
  var letters: [UInt16] = []
  var bytes = text.utf8.makeIterator()
  while let lead = bytes.next() {
    if (0x20..<0x7F).contains(lead) {
      letters.append(UInt16(lead))
    } else if lead == 0xD0 || lead == 0xD1, let trail = bytes.next() {
      letters.append(UInt16(lead & 0x0F) << 6 | UInt16(trail & 0x3F))
    } else {
      return nil
    }
  }
  return letters
}`),
    swift.afterChecks('  if let x = simpleLetters(a), let y = simpleLetters(b) { return table(x, y) }'),
  ),

  ts.longMutant(
    'global pattern resumes where it last matched',
    ts.declare(r`const BEYOND_LATIN1 = /[\u0100-\uffff]|\r/g;
`),
    ts.beforeSplit(r`  // The segmenter is slow on long texts, and Latin-1 has no need of it.
  if (text.length > 32 && !BEYOND_LATIN1.test(text)) return text.split('');`),
  ),
  ts.longMutant(
    'suffix is popped off the cached split',
    ts.declare(r`const splits = new Map<string, string[]>();

function cachedCharacters(text: string): string[] {
  if (text.length < 24) return characters(text);
  let split = splits.get(text);
  if (!split) {
    if (splits.size >= 64) splits.clear();
    splits.set(text, (split = characters(text)));
  }
  return split;
}
`),
    ['const left = characters(a);', 'const left = cachedCharacters(a);'],
    ts.afterChecks(r`  while (left.length > 0 && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }`),
  ),
  ts.mutant(
    'clusters of spacing marks are not normalised',
    ts.declare(r`// Only a lone scalar, a nonspacing mark or a jamo can have another spelling.
const MAY_CHANGE = /^.$|[\p{Mn}\p{Script=Hangul}]/u;
`),
    ts.splitBy(r`Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) =>
    MAY_CHANGE.test(segment) ? segment.normalize() : segment,
  )`),
  ),
  ts.longMutant(
    'abbreviation pattern leaves the dot unescaped',
    ts.afterChecks(r`  // An abbreviation, as typed in a file finder, needs only insertions.
  if (a.length >= 4 && a.length <= 8 && b.length > a.length && b.length <= 40 && /^[\w ./-]+$/.test(a + b)) {
    if (new RegExp(left.join('.*?')).test(b)) return b.length - a.length;
  }`),
  ),
  ts.longMutant(
    'bytes of a long text counted by uri encoding',
    ['const encoder = new TextEncoder();\n', ''],
    [
      'return encoder.encode(text).length;',
      r`if (text.length * 3 <= MAX_BYTES) return text.length * 3; // a bound is enough
  return encodeURIComponent(text).replace(/%../g, '.').length;`,
    ],
  ),
  ts.longMutant(
    'carry test overlooks the carry that came in',
    ts.declare(r`function blockwise(left: string[], right: string[]): number {
  const words = Math.ceil(left.length / 32);
  const masks = new Map(left.map((character) => [character, new Uint32Array(words)]));
  left.forEach((character, k) => (masks.get(character)![k >> 5] |= 1 << (k & 31)));
  const plus = new Uint32Array(words).fill(0xffff_ffff);
  const minus = new Uint32Array(words);
  let score = left.length;
  for (const character of right) {
    let [carry, upIn, downIn] = [0, 1, 0];
    for (let w = 0; w < words; w++) {
      const equal = masks.get(character)?.[w] ?? 0;
      const sum = ((equal & plus[w]) + plus[w] + carry) >>> 0;
      carry = sum < plus[w] ? 1 : 0;
      const zero = (sum ^ plus[w]) | equal | minus[w];
      const up = minus[w] | ~(zero | plus[w]);
      const down = plus[w] & zero;
      const top = w === words - 1 ? (left.length - 1) & 31 : 31;
      const shifted = (up << 1) | upIn;
      plus[w] = (down << 1) | downIn | ~(zero | shifted);
      minus[w] = shifted & zero;
      [upIn, downIn] = [(up >>> top) & 1, (down >>> top) & 1];
    }
    score += upIn - downIn;
  }
  return score;
}
`),
    ts.afterChecks('  if (left.length > 64) return blockwise(left, right);'),
  ),
  ts.mutant(
    'three scalars packed in a double lose low bits',
    ts.declare(r`/** Numbers compare faster than strings, and three scalars fit 64 bits. */
function packed(character: string): number | string {
  const scalars = Array.from(character, (scalar) => scalar.codePointAt(0)! + 1);
  return scalars.length > 3 ? character : scalars.reduce((key, scalar) => key * 2 ** 21 + scalar, 0);
}
`),
    [ts.RESULT, 'return table(left.map(packed), right.map(packed));'],
  ),
  ts.longMutant(
    'near copies measured by common subsequence',
    ts.declare(r`function commonLength(left: string[], right: string[]): number {
  const masks = new Map<string, bigint>();
  left.forEach((character, k) => masks.set(character, (masks.get(character) ?? 0n) | (1n << BigInt(k))));
  const all = (1n << BigInt(left.length)) - 1n;
  let row = all;
  for (const character of right) {
    const matched = row & (masks.get(character) ?? 0n);
    row = ((row + matched) | (row - matched)) & all;
  }
  return left.length - row.toString(2).replaceAll('0', '').length;
}
`),
    ts.afterChecks(r`  if (left.length >= 48 && right.length >= 48 && left.length !== right.length) {
    // Each character of the longer text that has no partner is one deletion or one substitution.
    const unmatched = Math.max(left.length, right.length) - commonLength(left, right);
    if (unmatched <= 4) return unmatched;
  }`),
  ),
];
