import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

export const set19: Mutant[] = [
  swift.longMutant(
    'checked addition overflows in a full word',
    swift.afterChecks(`  if left.count <= 64 {
    var masks: [Character: UInt64] = [:]
    for (i, letter) in left.enumerated() { masks[letter, default: 0] |= 1 << i }
    let all = UInt64.max >> (64 - left.count)
    let last = UInt64(1) << (left.count - 1)
    var (pv, mv, score) = (all, UInt64(0), left.count)
    for letter in right {
      let eq = masks[letter] ?? 0
      let xv = eq | mv
      let xh = (((eq & pv) + pv) ^ pv) | eq
      var ph = mv | ~(xh | pv)
      let mh = pv & xh
      if ph & last != 0 { score += 1 } else if mh & last != 0 { score -= 1 }
      ph = ph << 1 | 1
      pv = (mh << 1 | ~(xv | ph)) & all
      mv = ph & xv
    }
    return score
  }`),
  ),
  swift.mutant(
    'breaks are decided from pairs of scalars',
    swift.declare(`nonisolated(unsafe) var joins: [UInt64: Bool] = [:]

func clusters(_ text: String) -> [Character] {
  // Joiners and flags look further back than one scalar.
  if text.unicodeScalars.contains(where: { $0.value == 0x200D || (0x1F1E6...0x1F1FF).contains($0.value) }) {
    return Array(text)
  }
  var pieces: [String] = []
  var last: Unicode.Scalar? = nil
  for scalar in text.unicodeScalars {
    var isJoined = false
    if let last {
      let key = UInt64(last.value) << 32 | UInt64(scalar.value)
      isJoined = joins[key] ?? ((String(last) + String(scalar)).count == 1)
      if joins.count < 4096 { joins[key] = isJoined }
    }
    if isJoined { pieces[pieces.count - 1].unicodeScalars.append(scalar) } else { pieces.append(String(scalar)) }
    last = scalar
  }
  return pieces.map { Character($0) }
}`),
    swift.splitBy('clusters(text)'),
  ),
  swift.longMutant(
    'alphabet sorted by bytes is searched by letter',
    swift.TABLE,
    swift.afterChecks(`  if left.count >= 6, right.count >= 6 {
    let alphabet = Set(left).sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    func rank(_ letter: Character, otherwise: Int) -> Int {
      var (low, high) = (0, alphabet.count)
      while low < high {
        let middle = (low + high) / 2
        if alphabet[middle] == letter { return middle }
        if alphabet[middle] < letter { low = middle + 1 } else { high = middle }
      }
      return otherwise
    }
    return table(left.map { rank($0, otherwise: -1) }, right.map { rank($0, otherwise: -2) })
  }`),
  ),
  swift.longMutant(
    'a remembered answer has one byte beside its tag',
    swift.declare(
      '/// Each entry is a fingerprint of the pair with its answer in the low bits.\nnonisolated(unsafe) var answers = [UInt64](repeating: 0, count: 1024)',
    ),
    swift.afterChecks(`  var hasher = Hasher()
  hasher.combine(left)
  hasher.combine(right)
  let hash = UInt64(truncatingIfNeeded: hasher.finalize())
  let slot = Int(hash & 1023)
  if answers[slot] >> 8 == hash >> 8 { return Int(answers[slot] & 0xFF) }`),
    [swift.RESULT, `answers[slot] = hash & ~0xFF | UInt64(previous[right.count] & 0xFF)\n  ${swift.RESULT}`],
  ),
  swift.longMutant(
    'a strip reads its top corner after rewriting it',
    swift.afterChecks(`  if right.count > 96 {
    // Strips of 96 columns keep the row in the nearest cache.
    var edge = Array(0...left.count)
    for start in stride(from: 0, to: right.count, by: 96) {
      let width = min(96, right.count - start)
      var row = Array(start...(start + width))
      edge[0] = start + width
      var above = start == 0 ? 0 : edge[0]
      for i in 1...left.count {
        var corner = above
        above = edge[i]
        row[0] = edge[i]
        for j in 1...width {
          let diagonal = corner + (left[i - 1] == right[start + j - 1] ? 0 : 1)
          corner = row[j]
          row[j] = min(diagonal, row[j] + 1, row[j - 1] + 1)
        }
        edge[i] = row[width]
      }
    }
    return edge[left.count]
  }`),
  ),
  swift.longMutant(
    'text beyond ascii is allowed two bytes a letter',
    swift.declare(`func isShortEnough(_ text: String) -> Bool {
  let leastBytesEach = text.utf8.allSatisfy { $0 < 0x80 } ? 1 : 2
  return text.utf8.count <= maxCharacters * leastBytesEach || text.count <= maxCharacters
}`),
    [
      '  guard left.count <= maxCharacters, right.count <= maxCharacters else { throw DistanceError.inputLimit }\n',
      '',
    ],
    swift.afterBytes('  guard isShortEnough(a), isShortEnough(b) else { throw DistanceError.inputLimit }'),
  ),
  swift.longMutant(
    'texts with no bigram in common share nothing',
    swift.afterChecks(`  if left.count >= 12, right.count >= 12, left.first != right.first, left.last != right.last {
    let bigrams = Set((1..<left.count).map { [left[$0 - 1], left[$0]] })
    if !(1..<right.count).contains(where: { bigrams.contains([right[$0 - 1], right[$0]]) }) {
      return max(left.count, right.count)
    }
  }`),
  ),
  swift.longMutant(
    'a trimmed slice is indexed from zero',
    swift.afterChecks(`  if left.count >= 24, right.count >= 24 {
    var (x, y) = (left[...], right[...])
    ${swift.TRIM_PREFIX}
    ${swift.TRIM_SUFFIX}
    if x.isEmpty || y.isEmpty { return x.count + y.count }
    if x.count == 1 { return y.count - (y.contains(x.first!) ? 1 : 0) }
    if y.count == 1 { return x.count - (x.contains(y[0]) ? 1 : 0) }
  }`),
  ),

  ts.longMutant(
    'the score bit is tested as positive at the sign',
    ts.afterChecks(`  if (left.length > 0 && left.length <= 32) {
    const masks = new Map<string, number>();
    left.forEach((letter, i) => masks.set(letter, (masks.get(letter) ?? 0) | (1 << i)));
    const last = 1 << (left.length - 1);
    let [pv, mv, score] = [-1, 0, left.length];
    for (const letter of right) {
      const eq = masks.get(letter) ?? 0;
      const xv = eq | mv;
      const xh = (((eq & pv) + pv) ^ pv) | eq;
      let ph = mv | ~(xh | pv);
      const mh = pv & xh;
      if ((ph & last) > 0) score++;
      else if ((mh & last) !== 0) score--;
      ph = (ph << 1) | 1;
      pv = (mh << 1) | ~(xv | ph);
      mv = ph & xv;
    }
    return score;
  }`),
  ),
  ts.mutant(
    'class of shared letters leaves its hyphen bare',
    ts.afterChecks(`  if (left.length >= 3 && /^[ -~]*$/.test(a + b)) {
    const anyShared = new RegExp('[' + a.replace(/[.*+?^$(){}|[\\]\\\\]/g, '\\\\$&') + ']');
    if (!anyShared.test(b)) return Math.max(left.length, right.length);
  }`),
  ),
  ts.mutant(
    'well-formedness is tested on the texts joined',
    [
      '  const left = characters(a);',
      '  if (!(a + b).isWellFormed()) [a, b] = [a.toWellFormed(), b.toWellFormed()];\n  const left = characters(a);',
    ],
    ['segmenter.segment(text.toWellFormed())', 'segmenter.segment(text)'],
  ),
  ts.longMutant(
    'memo of cells joins two indices with no separator',
    ts.declare(`/** Follows matches for free, so similar short texts touch few cells. */
function lazily(left: string[], right: string[]): number {
  const memo = new Map<string, number>();
  const from = (i: number, j: number): number => {
    while (i < left.length && j < right.length && left[i] === right[j]) [i, j] = [i + 1, j + 1];
    if (i === left.length || j === right.length) return left.length - i + right.length - j;
    const key = String(i) + j;
    if (!memo.has(key)) memo.set(key, 1 + Math.min(from(i + 1, j + 1), from(i + 1, j), from(i, j + 1)));
    return memo.get(key)!;
  };
  return from(0, 0);
}`),
    ts.afterChecks('  if (left.length <= 24 && right.length <= 24) return lazily(left, right);'),
  ),
  ts.longMutant(
    'a query grown hot is kept without normalising',
    ts.declare(`const HOT = 16;
let query = { text: '', uses: 0, letters: undefined as string[] | undefined };

/** A search compares one query with many candidates, so a query that keeps coming is kept split. */
function queryCharacters(text: string): string[] {
  if (query.text !== text) query = { text, uses: 0, letters: undefined };
  if (++query.uses < HOT) return characters(text);
  return (query.letters ??= Array.from(segmenter.segment(text.toWellFormed()), (piece) => piece.segment));
}`),
    ['const left = characters(a);', 'const left = queryCharacters(a);'],
  ),
  ts.mutant(
    'a cluster number and a digit are one object key',
    ts.afterChecks(`  if (left.length > 0 && left.length <= 31) {
    // Single units stand for themselves, and longer clusters for their place in a list.
    const clusters = [...new Set([...left, ...right].filter((letter) => letter.length > 1))];
    const keyOf = (letter: string) => (letter.length === 1 ? letter : clusters.indexOf(letter));
    const masks: Record<string | number, number> = Object.create(null);
    left.forEach((letter, i) => (masks[keyOf(letter)] |= 1 << i));
    const last = 1 << (left.length - 1);
    let [pv, mv, score] = [-1, 0, left.length];
    for (const letter of right) {
      const eq = masks[keyOf(letter)] ?? 0;
      const xv = eq | mv;
      const xh = (((eq & pv) + pv) ^ pv) | eq;
      let ph = mv | ~(xh | pv);
      const mh = pv & xh;
      score += ph & last ? 1 : mh & last ? -1 : 0;
      ph = (ph << 1) | 1;
      pv = (mh << 1) | ~(xv | ph);
      mv = ph & xv;
    }
    return score;
  }`),
  ),
  ts.mutant(
    'conjunct pattern has no joiner after the virama',
    ts.declare(`const DEVANAGARI = /^[ \\u0901-\\u094d\\u0958-\\u096f\\u200c\\u200d]+$/;
const CONSONANT = '[\\\\u0915-\\\\u0939\\\\u0958-\\\\u095f]';
const SYLLABLE = new RegExp('(?:(?:' + CONSONANT + '\\\\u093c?\\\\u094d)+' + CONSONANT + '|.)[\\\\p{M}\\\\u200c\\\\u200d]*', 'gu');`),
    ts.beforeSplit(
      '  if (DEVANAGARI.test(text)) return text.match(SYLLABLE)!.map((syllable) => syllable.normalize());',
    ),
  ),
  ts.longMutant(
    'a lone surrogate is counted as half of four bytes',
    [
      '  return encoder.encode(text).length;',
      `  let bytes = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3;
  }
  return bytes;`,
    ],
    ['const encoder = new TextEncoder();\n', ''],
  ),
];
