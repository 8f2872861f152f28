import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

export const set20: Mutant[] = [
  swift.mutant(
    'a spelling over twice as long cannot be equal',
    swift.sameIf('x.utf8.count <= 2 * y.utf8.count && y.utf8.count <= 2 * x.utf8.count && x == y'),
  ),
  swift.mutant(
    'a skin tone joins only an emoji that takes one',
    swift.declare(`/// Text of printable ASCII and single emoji needs no break rules but the one for skin tones.
func simpleEmoji(_ text: String) -> [Character]? {
  var pieces: [String] = []
  var takesTone = false
  for scalar in text.unicodeScalars {
    let properties = scalar.properties
    guard (0x20...0x7E).contains(scalar.value) || (scalar.value >= 0x1F300 && properties.isEmojiPresentation) else { return nil }
    if properties.isEmojiModifier, takesTone {
      pieces[pieces.count - 1].unicodeScalars.append(scalar)
    } else {
      pieces.append(String(scalar))
    }
    takesTone = properties.isEmojiModifierBase
  }
  return pieces.map { Character($0) }
}`),
    swift.splitBy('simpleEmoji(text) ?? Array(text)'),
  ),
  swift.longMutant(
    'an overlapping last vector counts matches twice',
    swift.afterChecks(`  if left.count == right.count, left.count >= 16, a.utf8.count == left.count, b.utf8.count == right.count {
    let (x, y) = (Array(a.utf8), Array(b.utf8))
    var same = 0
    for offset in stride(from: 0, to: x.count, by: 16) {
      let start = min(offset, x.count - 16)
      let equal = SIMD16<UInt8>(x[start..<start + 16]) .== SIMD16<UInt8>(y[start..<start + 16])
      same += Int(SIMD16<UInt8>.zero.replacing(with: 1, where: equal).wrappedSum())
    }
    // One or two mismatches in place cannot be bettered.
    if (1...2).contains(x.count - same) { return x.count - same }
  }`),
  ),
  swift.longMutant(
    'a split cut short by the work budget is kept',
    swift.declare('nonisolated(unsafe) var lastTarget: (text: String, characters: [Character]) = ("", [])'),
    [
      '  let right = Array(b)',
      `  guard b.utf8.count <= maxCharacters || b.count <= maxCharacters else { throw DistanceError.inputLimit }
  if !lastTarget.text.utf8.elementsEqual(b.utf8) {
    // One character more than the work limit allows is enough to refuse.
    lastTarget = (b, Array(b.prefix(maxCells / max(left.count, 1) + 1)))
  }
  let right = lastTarget.characters`,
    ],
  ),
  swift.longMutant(
    'masks of the shorter text are filed as the query',
    swift.declare(
      'nonisolated(unsafe) var prepared: (query: String, count: Int, masks: [Character: UInt64])? = nil',
    ),
    swift.afterChecks(`  if left.count <= 64 || right.count <= 64 {
    // The query is the pattern, unless only the other text fits in a word.
    let (pattern, text) = left.count <= 64 ? (left, right) : (right, left)
    if prepared?.query != a || prepared?.count != pattern.count {
      var masks: [Character: UInt64] = [:]
      for (i, letter) in pattern.enumerated() { masks[letter, default: 0] |= 1 << i }
      prepared = (a, pattern.count, masks)
    }
    let masks = prepared!.masks
    let last = UInt64(1) << (pattern.count - 1)
    var (pv, mv, score) = (UInt64.max, UInt64(0), pattern.count)
    for letter in text {
      let eq = masks[letter] ?? 0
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
  swift.longMutant(
    'search numbers its cells with a stride one short',
    swift.afterChecks(`  if left.count >= 8, right.count >= 8 {
    // Breadth first by number of edits, so that similar texts touch few cells.
    var seen = Set<Int>()
    var frontier = [(0, 0)]
    for edits in 0..<max(left.count, right.count) {
      var next: [(Int, Int)] = []
      for var (i, j) in frontier {
        while i < left.count, j < right.count, left[i] == right[j] { i += 1; j += 1 }
        if i == left.count, j == right.count { return edits }
        guard seen.insert(i * right.count + j).inserted else { continue }
        if i < left.count, j < right.count { next.append((i + 1, j + 1)) }
        if i < left.count { next.append((i + 1, j)) }
        if j < right.count { next.append((i, j + 1)) }
      }
      frontier = next
    }
    return max(left.count, right.count)
  }`),
  ),
  swift.mutant(
    'an ascii letter is equal to ascii alone',
    swift.sameIf('x.utf8.count == 1 || y.utf8.count == 1 ? x.utf8.elementsEqual(y.utf8) : x == y'),
  ),
  swift.longMutant(
    'one gap and one typo are taken as the best script',
    swift.afterChecks(`  let (short, long) = left.count < right.count ? (left, right) : (right, left)
  let gap = long.count - short.count
  if gap > 0, short.count >= 10 {
    // Slide one gap along the shorter text and count what is left unmatched.
    var misses = short.indices.filter { short[$0] != long[$0 + gap] }.count
    var fewest = misses
    for i in short.indices {
      misses += (short[i] != long[i] ? 1 : 0) - (short[i] != long[i + gap] ? 1 : 0)
      fewest = min(fewest, misses)
    }
    if fewest <= 1 { return gap + fewest }
  }`),
  ),

  ts.longMutant(
    'automaton states are known by their rises alone',
    ts.afterChecks(`  if (left.length > 0 && left.length <= 30 && right.length >= 40) {
    // A long text revisits few columns, so their steps are worked out once.
    const steps = new Map<string, { next: number[]; change: number }>();
    let column: number[] = left.map(() => 1);
    let score = left.length;
    for (const letter of right) {
      const key = column.reduce((bits, step, i) => bits | (Number(step > 0) << i), 0) + ':' + letter;
      let step = steps.get(key);
      if (!step) {
        let change = 1;
        const next = column.map((rise, i) => {
          const cell = Math.min(left[i] === letter ? 0 : 1, rise + 1, change + 1);
          const down = cell - change;
          change = cell - rise;
          return down;
        });
        steps.set(key, (step = { next, change }));
      }
      column = step.next;
      score += step.change;
    }
    return score;
  }`),
  ),
  ts.mutant('two units are always taken for a surrogate pair', [
    ts.RESULT,
    `const code = (letter: string) => (letter.length <= 2 ? letter.codePointAt(0)! : letter);
  return table(left.map(code), right.map(code));`,
  ]),
  ts.longMutant(
    'an emoji seen before is cut from a longer one',
    ts.declare(`const knownEmoji: string[] = [];

/** Joined emoji are slow to segment, and a chat uses the same few again and again. */
function withKnownEmoji(text: string): string[] {
  const segments = segmenter.segment(text);
  const result: string[] = [];
  for (let at = 0; at < text.length; ) {
    let piece = knownEmoji.find((emoji) => text.startsWith(emoji, at));
    if (piece === undefined) {
      const { segment, index } = segments.containing(at)!;
      piece = segment.slice(at - index);
      if (knownEmoji.length < 64 && /^\\p{Extended_Pictographic}.*\\u200d\\p{Extended_Pictographic}\\ufe0f?$/u.test(piece)) {
        knownEmoji.push(piece);
        knownEmoji.sort((p, q) => q.length - p.length);
      }
    }
    result.push(piece.normalize());
    at += piece.length;
  }
  return result;
}`),
    ts.beforeSplit("  if (text.includes('\\u200d')) return withKnownEmoji(text.toWellFormed());"),
  ),
  ts.longMutant(
    'the second text refills the slot of the first',
    ts.declare(`const slots = Array.from({ length: 1024 }, () => ({ text: '', letters: [] as string[] }));

/** Each slot keeps its array, so that a miss makes no lasting garbage. */
function cachedCharacters(text: string): string[] {
  if (text.length < 8) return characters(text);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  const slot = slots[hash >>> 22];
  if (slot.text !== text) {
    slot.text = text;
    slot.letters.length = 0;
    for (const letter of characters(text)) slot.letters.push(letter);
  }
  return slot.letters;
}`),
    [
      'characters(a);\n  const right = characters(b);',
      'cachedCharacters(a);\n  const right = cachedCharacters(b);',
    ],
  ),
  ts.longMutant(
    'lower bound adds the surplus of both texts',
    ts.afterChecks(`  if (left.length === right.length && left.length >= 8) {
    const counts = new Map<string, number>();
    left.forEach((letter) => counts.set(letter, (counts.get(letter) ?? 0) + 1));
    right.forEach((letter) => counts.set(letter, (counts.get(letter) ?? 0) - 1));
    const atLeast = [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0);
    const atMost = left.filter((letter, i) => letter !== right[i]).length;
    if (atLeast === atMost) return atMost;
  }`),
  ),
  ts.longMutant(
    'word view of a trimmed text is off its alignment',
    ts.declare(`function sameBytes(x: Uint8Array, y: Uint8Array): boolean {
  let done = 0;
  if (x.length >= 32) {
    const [p, q] = [x, y].map((bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
    if (p.some((word, i) => word !== q[i])) return false;
    done = p.length * 4;
  }
  return x.subarray(done).every((byte, i) => byte === y[done + i]);
}`),
    ts.afterChecks(`  if (a.length !== b.length && /^[ -~]*$/.test(a + b)) {
    // Text added at the start or at the end.
    const [short, long] = (a.length < b.length ? [a, b] : [b, a]).map((text) => encoder.encode(text));
    const extra = long.length - short.length;
    if (short[0] === long[0] && sameBytes(short, long.subarray(0, short.length))) return extra;
    if (short[0] === long[extra] && sameBytes(short, long.subarray(extra))) return extra;
  }`),
  ),
  ts.mutant(
    'the cyrillic block is taken to hold no marks',
    ts.beforeSplit("  if (/^[ -~\\u0400-\\u04ff]*$/.test(text)) return text.split('');"),
  ),
  ts.longMutant(
    'after a swap the wrong text clears the masks',
    ts.declare('const masks = new Int32Array(128);'),
    ts.afterChecks(`  if (a && b && Math.min(a.length, b.length) <= 32 && /^[ -~]*$/.test(a + b)) {
    const [pattern, text] = a.length <= 32 ? [a, b] : [b, a];
    for (let i = 0; i < pattern.length; i++) masks[pattern.charCodeAt(i)] |= 1 << i;
    const last = 1 << (pattern.length - 1);
    let [pv, mv, score] = [-1, 0, pattern.length];
    for (let j = 0; j < text.length; j++) {
      const eq = masks[text.charCodeAt(j)];
      const xv = eq | mv;
      const xh = (((eq & pv) + pv) ^ pv) | eq;
      let ph = mv | ~(xh | pv);
      const mh = pv & xh;
      score += ph & last ? 1 : mh & last ? -1 : 0;
      ph = (ph << 1) | 1;
      pv = (mh << 1) | ~(xv | ph);
      mv = ph & xv;
    }
    for (let i = 0; i < a.length; i++) masks[a.charCodeAt(i)] = 0;
    return score;
  }`),
  ),
];
