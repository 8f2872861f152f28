import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

export const set18: Mutant[] = [
  swift.longMutant(
    'zero-byte trick borrows from the next letter',
    swift.declare(`/// One bit for each of the eight bytes of the word that equals the given byte.
func matches(_ word: UInt64, _ byte: UInt8) -> UInt64 {
  let x = word ^ (UInt64(byte) &* 0x0101_0101_0101_0101)
  let zeros = (x &- 0x0101_0101_0101_0101) & ~x & 0x8080_8080_8080_8080
  return ((zeros >> 7) &* 0x0102_0408_1020_4080) >> 56
}`),
    swift.afterChecks(`  if (8...16).contains(left.count), a.utf8.count == left.count, b.utf8.count == right.count {
    var words: [UInt64] = [0, 0]
    for (i, byte) in a.utf8.enumerated() { words[i / 8] |= UInt64(byte) << (i % 8 * 8) }
    var (pv, mv, score) = (UInt64.max, UInt64(0), left.count)
    let last = UInt64(1) << (left.count - 1)
    for byte in b.utf8 {
      let eq = matches(words[0], byte) | matches(words[1], byte) << 8
      let xv = eq | mv
      let xh = (((eq & pv) &+ pv) ^ pv) | eq
      var ph = mv | ~(xh | pv)
      let mh = pv & xh
      if ph & last != 0 { score += 1 } else if mh & last != 0 { score -= 1 }
      ph = ph << 1 | 1
      pv = mh << 1 | ~(xv | ph)
      mv = ph & xv
    }
    return score
  }`),
  ),
  swift.mutant(
    'letters excluded from composing keep their code',
    swift.FOUNDATION,
    swift.TABLE,
    swift.afterChecks(`  var clusters: [Character: Int] = [:]
  func code(_ character: Character) -> Int {
    let scalars = character.unicodeScalars
    if scalars.count == 1, scalars.first!.isASCII { return Int(scalars.first!.value) }
    let composed = String(character).precomposedStringWithCanonicalMapping.unicodeScalars
    if composed.count == 1 { return Int(composed.first!.value) }
    if scalars.count == 1 { return Int(scalars.first!.value) }
    if let known = clusters[character] { return known }
    let next = 0x110000 + clusters.count
    clusters[character] = next
    return next
  }
  if a.utf8.count > left.count || b.utf8.count > right.count { return table(left.map(code), right.map(code)) }`),
  ),
  swift.longMutant(
    'band is sized by the answer to the last keystroke',
    swift.declare('nonisolated(unsafe) var lastCall: (count: Int, target: String, answer: Int)? = nil'),
    swift.afterChecks(`  // One keystroke moves the answer by one at most.
  var band = maxCharacters
  if let last = lastCall, right.count >= 8, last.target == b, abs(last.count - left.count) == 1 {
    band = last.answer + 1
  }`),
    [
      '      let cost = ',
      '      if abs(i - j) > band { current[j] = maxCells; continue }\n      let cost = ',
    ],
    [swift.RESULT, `lastCall = (left.count, b, previous[right.count])\n  ${swift.RESULT}`],
  ),
  swift.mutant(
    'each text is narrowed by its own code page',
    swift.TABLE,
    swift.declare(`/// ASCII and the letters of one small alphabet fit in a byte each.
func narrowed(_ characters: [Character]) -> [UInt8]? {
  var page: UInt32? = nil
  var bytes: [UInt8] = []
  for character in characters {
    guard character.unicodeScalars.count == 1, let value = character.unicodeScalars.first?.value else { return nil }
    if value < 0x80 { bytes.append(UInt8(value)); continue }
    guard (0x388..<0x800).contains(value), page == nil || page == value >> 7 else { return nil }
    page = value >> 7
    bytes.append(0x80 | UInt8(value & 0x7F))
  }
  return bytes
}`),
    swift.afterChecks('  if let x = narrowed(left), let y = narrowed(right) { return table(x, y) }'),
  ),
  swift.longMutant(
    'a scalar is thought to need three bytes at most',
    swift.declare(`func fits(_ text: String) -> Bool {
  text.unicodeScalars.count * 3 <= maxBytes || text.utf8.count <= maxBytes
}`),
    ['guard a.utf8.count <= maxBytes, b.utf8.count <= maxBytes', 'guard fits(a), fits(b)'],
  ),
  swift.mutant(
    'texts turned round to trim are split anew',
    swift.TABLE,
    swift.declare(`func withoutSharedStart(_ a: String, _ b: String) -> (Substring, Substring) {
  let shared = zip(a, b).prefix { $0 == $1 }.count
  return (a.dropFirst(shared), b.dropFirst(shared))
}`),
    swift.afterChecks(`  if left.last == right.last {
    // Reversing both texts leaves their distance as it is.
    let (p, q) = withoutSharedStart(a, b)
    let (x, y) = withoutSharedStart(String(p.reversed()), String(q.reversed()))
    return table(Array(x), Array(y))
  }`),
  ),
  swift.longMutant(
    'a slot found before the letter table grew is used',
    swift.TABLE,
    swift.declare(`struct Letters {
  var slots = [Int](repeating: -1, count: 64)
  var letters: [Character] = []

  func slot(of letter: Character) -> Int {
    let scalars = String(letter).decomposedStringWithCanonicalMapping.unicodeScalars
    var slot = Int((scalars.first!.value &* 2_654_435_761) >> 16) & (slots.count - 1)
    while slots[slot] >= 0, letters[slots[slot]] != letter { slot = (slot + 1) & (slots.count - 1) }
    return slot
  }

  mutating func number(_ letter: Character) -> Int {
    var free = slot(of: letter)
    if slots[free] >= 0 { return slots[free] }
    if letters.count * 4 >= slots.count * 3 {
      slots = [Int](repeating: -1, count: slots.count * 2)
      for (index, known) in letters.enumerated() { slots[slot(of: known)] = index }
      while slots[free] >= 0 { free = (free + 1) & (slots.count - 1) }
    }
    slots[free] = letters.count
    letters.append(letter)
    return slots[free]
  }
}`),
    swift.FOUNDATION,
    swift.afterChecks(`  if left.count * right.count >= 1024 {
    var letters = Letters()
    let x = left.map { letters.number($0) }
    return table(x, right.map { letters.number($0) })
  }`),
  ),
  swift.mutant(
    'either of two letters left may match anywhere',
    swift.afterChecks(`  var (x, y) = (left[...], right[...])
  ${swift.TRIM_PREFIX}
  ${swift.TRIM_SUFFIX}
  if x.count > y.count { swap(&x, &y) }
  if x.count == 2, y.count > 2, let p = x.first, let q = x.last {
    if let at = y.firstIndex(of: p), y[(at + 1)...].contains(q) { return y.count - 2 }
    return y.contains(p) || y.contains(q) ? y.count - 1 : y.count
  }`),
  ),

  ts.mutant(
    'the last row is cut down to its last cell',
    [ts.RESULT, 'return left.length >= right.length ? table(left, right) : table(right, left);'],
    [
      '    const current = [i];',
      `    // The rows are the longer text, so nothing is inserted after its end and one cell is enough.
    const end = right.length;
    if (i === left.length && i > end && end > 0)
      return Math.min(previous[end] + 1, previous[end - 1] + (left[i - 1] === right[end - 1] ? 0 : 1));
    const current = [i];`,
    ],
  ),
  ts.mutant(
    'a cluster is swapped for its token inside others',
    ts.afterChecks(`  // One private-use unit for each long cluster lets the table run on plain strings.
  const [x, y] = [left.join(''), right.join('')];
  if (!/[\\ue000-\\uf8ff]/.test(x + y)) {
    const clusters = [...new Set([...left, ...right])].filter((cluster) => cluster.length > 1);
    clusters.sort((p, q) => q.length - p.length);
    const tokenised = (text: string) =>
      clusters.reduce((rest, cluster, i) => rest.replaceAll(cluster, String.fromCharCode(0xe000 + i)), text);
    return table(tokenised(x), tokenised(y));
  }`),
  ),
  ts.mutant('only the first lone surrogate is repaired', [
    'text.toWellFormed()',
    "text.replace(/\\p{Surrogate}/u, '\\ufffd')",
  ]),
  ts.longMutant(
    'code buffer grows and leaves the first text behind',
    ts.declare(`let codes = new Uint16Array(256);

function store(letters: string[], at: number, numbers: Map<string, number>): void {
  if (at + letters.length > codes.length) codes = new Uint16Array(2 * (at + letters.length));
  letters.forEach((letter, i) => {
    if (!numbers.has(letter)) numbers.set(letter, numbers.size);
    codes[at + i] = numbers.get(letter)!;
  });
}`),
    [
      ts.RESULT,
      `const numbers = new Map<string, number>();
  store(left, 0, numbers);
  store(right, left.length, numbers);
  return table(codes.subarray(0, left.length), codes.subarray(left.length, left.length + right.length));`,
    ],
  ),
  ts.mutant(
    'the first accent tells the form of the whole text',
    ts.splitBy(`Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment);
  // A text comes from one keyboard or one file system, so it is in one form throughout.
  const sample = pieces.find((piece) => piece.normalize('NFD') !== piece.normalize() || piece.normalize() !== piece);
  if (sample === undefined || sample === sample.normalize()) return pieces;
  return pieces.map((piece) => piece.normalize())`),
    ['  return Array.from(segmenter', '  const pieces = Array.from(segmenter'],
  ),
  ts.mutant(
    'every burmese vowel sign joins its consonant',
    ts.beforeSplit(`  // Burmese without stacked consonants is a letter and its marks.
  if (/^[ \\u1000-\\u1038\\u103a-\\u104f]+$/.test(text))
    return text.match(/\\P{M}\\p{M}*|\\p{M}+/gu)!.map((cluster) => cluster.normalize());`),
  ),
  ts.longMutant(
    'a refusal looked up in mirror comes as a number',
    ts.declare(`const TOO_MUCH_WORK = -1;
const answers = new Map<string, number>();
const keyOf = (a: string, b: string) => a.length + ':' + a + b;`),
    [
      '  const left = characters(a);',
      `  const known = answers.get(keyOf(a, b));
  if (known === TOO_MUCH_WORK) throw new DistanceError('workLimit');
  const answer = known ?? answers.get(keyOf(b, a));
  if (answer !== undefined) return answer;
  if (answers.size >= 256) answers.clear();
  const left = characters(a);`,
    ],
    [
      "MAX_CELLS) throw new DistanceError('workLimit');",
      `MAX_CELLS) {
    answers.set(keyOf(a, b), TOO_MUCH_WORK);
    throw new DistanceError('workLimit');
  }`,
    ],
    [ts.RESULT, 'const result = table(left, right);\n  answers.set(keyOf(a, b), result);\n  return result;'],
  ),
  ts.longMutant(
    'table of longest partners wraps for one letter',
    ts.declare(`// The longest text that a text of each length may be compared with. Up to 128 is always allowed.
const LONGEST_PARTNER = Uint16Array.from({ length: MAX_CHARACTERS + 1 }, (_, n) => (n ? MAX_CELLS / n : MAX_CHARACTERS));`),
    [
      'left.length * right.length > MAX_CELLS',
      'right.length > 128 && right.length > LONGEST_PARTNER[left.length]',
    ],
  ),
];
