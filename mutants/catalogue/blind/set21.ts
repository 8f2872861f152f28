import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const code = String.raw;

export const set21: Mutant[] = [
  swift.mutant(
    'planes past the emoji hold only ideographs',
    swift.declare(code`func standsAlone(_ scalar: Unicode.Scalar) -> Bool {
  switch scalar.value {
  case 0x20...0x7E, 0x3041...0x3096, 0x30A1...0x30FC, 0x3400...0x9FFF, 0x20000...: return true
  default: return false
  }
}`),
    swift.splitBy(
      'text.unicodeScalars.allSatisfy(standsAlone) ? text.unicodeScalars.map { Character($0) } : Array(text)',
    ),
  ),
  swift.longMutant(
    'a block with no match and no fall is left idle',
    swift.afterChecks(code`  if left.count > 64 {
    var carries = [Int](repeating: 1, count: right.count)
    for start in stride(from: 0, to: left.count, by: 64) {
      let height = min(64, left.count - start)
      var masks: [Character: UInt64] = [:]
      for k in 0..<height { masks[left[start + k], default: 0] |= 1 << UInt64(k) }
      let top: UInt64 = 1 << UInt64(height - 1)
      var (pv, mv) = (UInt64.max, UInt64(0))
      for j in right.indices {
        var eq = masks[right[j]] ?? 0
        let carry = carries[j]
        if eq == 0, mv == 0, carry == 0 { continue }
        let xv = eq | mv
        if carry < 0 { eq |= 1 }
        let xh = (((eq & pv) &+ pv) ^ pv) | eq
        var ph = mv | ~(xh | pv)
        var mh = pv & xh
        carries[j] = ph & top != 0 ? 1 : mh & top != 0 ? -1 : 0
        ph <<= 1
        mh <<= 1
        if carry > 0 { ph |= 1 } else if carry < 0 { mh |= 1 }
        pv = mh | ~(xv | ph)
        mv = ph & xv
      }
    }
    return carries.reduce(left.count, +)
  }`),
  ),
  swift.longMutant(
    'a typo before two matches must be a substitution',
    swift.afterChecks(code`  if min(left.count, right.count) >= 12 {
    // Breadth first, so that near copies touch few cells. A cell is queued once.
    let (n, m) = (left.count, right.count)
    var seen = [Bool](repeating: false, count: (n + 1) * (m + 1))
    var level = [(0, 0)]
    var edits = 0
    while !level.isEmpty {
      var next: [(Int, Int)] = []
      for (row, column) in level {
        var (i, j) = (row, column)
        while i < n, j < m, left[i] == right[j] {
          i += 1
          j += 1
        }
        if i == n, j == m { return edits }
        let isBackInStep = i + 2 < n && j + 2 < m && left[i + 1] == right[j + 1] && left[i + 2] == right[j + 2]
        let moves = isBackInStep ? [(i + 1, j + 1)] : [(i + 1, j + 1), (i + 1, j), (i, j + 1)]
        for (p, q) in moves where p <= n && q <= m && !seen[p * (m + 1) + q] {
          seen[p * (m + 1) + q] = true
          next.append((p, q))
        }
      }
      level = next
      edits += 1
    }
  }`),
  ),
  swift.longMutant(
    'symmetric key is the xor of the two hashes',
    swift.declare('enum Answers { nonisolated(unsafe) static var known: [Int: Int] = [:] }'),
    swift.afterBytes(code`  let key = a.hashValue ^ b.hashValue
  if let answer = Answers.known[key] { return answer }`),
    [
      swift.RESULT,
      code`if Answers.known.count >= 1024 { Answers.known.removeAll() }
  Answers.known[key] = previous[right.count]
  return previous[right.count]`,
    ],
  ),
  swift.mutant(
    'open hangul syllables decompose to three jamo',
    swift.FOUNDATION,
    swift.declare(code`func decomposed(_ character: Character) -> [UInt32] {
  let values = character.unicodeScalars.map { $0.value }
  if values.count == 1, values[0] < 0xC0 { return values }
  if values.count == 1, (0xAC00...0xD7A3).contains(values[0]) {
    let index = values[0] - 0xAC00
    let lead: UInt32 = 0x1100 + index / 588
    let vowel: UInt32 = 0x1161 + index % 588 / 28
    return [lead, vowel, 0x11A7 + index % 28]
  }
  return String(character).decomposedStringWithCanonicalMapping.unicodeScalars.map { $0.value }
}`),
    swift.splitBy('text.map(decomposed)'),
  ),
  swift.mutant(
    'two spellings trap a dictionary of unique keys',
    swift.TABLE,
    swift.afterChecks(code`  if a.utf8.count > left.count {
    // Hashing bytes is much cheaper than hashing characters, so weed out repeats that way.
    var spellings = Set<[UInt8]>()
    let alphabet = left.filter { spellings.insert(Array($0.utf8)).inserted }
    let numbers = Dictionary(uniqueKeysWithValues: zip(alphabet, 0...))
    return table(left.map { numbers[$0] ?? -1 }, right.map { numbers[$0] ?? -1 })
  }`),
  ),
  swift.longMutant(
    'bit planes leave no code for a foreign letter',
    swift.afterChecks(code`  if (16...64).contains(left.count) {
    var numbers: [Character: Int] = [:]
    for letter in left where numbers[letter] == nil { numbers[letter] = numbers.count }
    let depth = max(1, Int.bitWidth - (numbers.count - 1).leadingZeroBitCount)
    var planes = [UInt64](repeating: 0, count: depth)
    for (k, letter) in left.enumerated() {
      for plane in 0..<depth where (numbers[letter]! >> plane) & 1 == 1 { planes[plane] |= 1 << UInt64(k) }
    }
    let top: UInt64 = 1 << UInt64(left.count - 1)
    var (pv, mv, score) = (UInt64.max, UInt64(0), left.count)
    for letter in right {
      let number = numbers[letter] ?? numbers.count
      var eq = UInt64.max
      for plane in 0..<depth { eq &= (number >> plane) & 1 == 1 ? planes[plane] : ~planes[plane] }
      let xv = eq | mv
      let xh = (((eq & pv) &+ pv) ^ pv) | eq
      var ph = mv | ~(xh | pv)
      let mh = pv & xh
      if ph & top != 0 { score += 1 } else if mh & top != 0 { score -= 1 }
      ph = (ph << 1) | 1
      pv = (mh << 1) | ~(xv | ph)
      mv = ph & xv
    }
    return score
  }`),
  ),
  swift.longMutant(
    'fallback for a large alphabet has no work check',
    swift.TABLE,
    swift.beforeWork(code`  var numbers: [Character: UInt8] = [:]
  for letter in left + right where numbers[letter] == nil {
    guard let number = UInt8(exactly: numbers.count) else { return table(left, right) }
    numbers[letter] = number
  }`),
    swift.afterChecks(
      '  let (rowCodes, columnCodes) = (left.map { numbers[$0]! }, right.map { numbers[$0]! })',
    ),
    ['left[i - 1] == right[j - 1]', 'rowCodes[i - 1] == columnCodes[j - 1]'],
  ),

  ts.longMutant(
    'a shared ending is cut where it first occurs',
    ts.afterChecks(code`  if (/^[ -~]*$/.test(a + b)) {
    let shared = 0;
    while (shared < Math.min(a.length, b.length) && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
    if (shared >= 4) {
      const ending = a.slice(-shared);
      return table(a.replace(ending, ''), b.replace(ending, ''));
    }
  }`),
  ),
  ts.longMutant(
    'a full scratch buffer passes for ascii',
    ts.declare('const scratch = new Uint8Array(128);'),
    ts.beforeSplit(code`  if (text.length <= scratch.length && !text.includes('\r')) {
    // One byte for each unit means ASCII.
    if (encoder.encodeInto(text, scratch).written === text.length) return text.split('');
  }`),
  ),
  ts.longMutant(
    'backspace inside a cluster reads the old row',
    ts.declare("let last = { query: '', target: '', answers: [0] };"),
    [
      ts.RESULT,
      code`if (b === last.target && last.query.startsWith(a)) return last.answers[left.length];
  const answers = [right.length];
  const answer = table(left, right, answers);
  last = { query: a, target: b, answers };
  return answer;`,
    ],
    ['right: ArrayLike<T>)', 'right: ArrayLike<T>, answers: number[])'],
    ts.afterRow('    answers.push(current[right.length]);'),
  ),
  ts.longMutant(
    'diagonals not yet reached start at row zero',
    ts.afterChecks(code`  if (Math.min(left.length, right.length) >= 10) {
    const [n, m] = [left.length, right.length];
    const origin = n + 1;
    let reach = new Int16Array(n + m + 3);
    for (let edits = 0; ; edits++) {
      const next = reach.slice();
      for (let k = Math.max(-n, -edits); k <= Math.min(m, edits); k++) {
        const at = origin + k;
        let i = edits === 0 ? 0 : Math.max(reach[at] + 1, reach[at - 1], reach[at + 1] + 1);
        i = Math.min(i, n, m - k);
        while (i < n && i + k < m && left[i] === right[i + k]) i++;
        next[at] = i;
      }
      if (next[origin + m - n] >= n) return edits;
      reach = next;
    }
  }`),
  ),
  ts.mutant(
    'repair pattern skips every other low surrogate',
    ts.declare(code`const LONE_HIGH = /[\uD800-\uDBFF](?![\uDC00-\uDFFF])/g;
const LONE_LOW = /(^|[^\uD800-\uDBFF])[\uDC00-\uDFFF]/g;
const repaired = (text: string) => text.replace(LONE_HIGH, '\uFFFD').replace(LONE_LOW, '$1\uFFFD');`),
    ['text.toWellFormed()', 'repaired(text)'],
  ),
  ts.mutant(
    'a bengali vowel letter starts a conjunct',
    ts.declare(code`const BENGALI = /^[ -~\u0964\u0981-\u0983\u0985-\u098B\u098F\u0990\u0993-\u09A8\u09AA-\u09B0\u09B2\u09B6-\u09B9\u09BC\u09BE-\u09C3\u09C7\u09C8\u09CB-\u09CD\u09DC\u09DD\u09DF]*$/;
const SYLLABLE = /[\u0985-\u09B9\u09DC-\u09DF](?:\p{Mn}*\u09CD\p{Mn}*[\u0995-\u09B9\u09DC-\u09DF])*\p{M}*|.\p{M}*/gu;`),
    ts.splitBy(code`BENGALI.test(text)
    ? text.match(SYLLABLE)!.map((syllable) => syllable.normalize())
    : Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment.normalize())`),
  ),
  ts.longMutant('two byte counts are or-ed for one comparison', [
    'byteLength(a) > MAX_BYTES || byteLength(b) > MAX_BYTES',
    '(byteLength(a) | byteLength(b)) > MAX_BYTES',
  ]),
  ts.mutant('cluster numbers run up into the control codes', [
    ts.RESULT,
    code`const numbers = new Map<string, number>();
  const codeOf = (cluster: string) => {
    if (cluster.length === 1) return cluster.charCodeAt(0);
    if (!numbers.has(cluster)) numbers.set(cluster, numbers.size + 1);
    return numbers.get(cluster)!;
  };
  return table(Uint16Array.from(left, codeOf), Uint16Array.from(right, codeOf));`,
  ]),
];
