import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const code = String.raw;

export const set23: Mutant[] = [
  swift.longMutant(
    'trial band runs off a short text and traps',
    swift.afterChecks(code`  if min(left.count, right.count) > 40 {
    // Most long pairs are near copies: try a narrow band, and give up once a whole row is past it.
    let width = 8
    let far = maxCharacters
    var row = (0...right.count).map { $0 <= width ? $0 : far }
    var isNear = true
    for i in 1...left.count where isNear {
      var next = [Int](repeating: far, count: right.count + 1)
      next[0] = i
      for j in max(1, i - width)...min(right.count, i + width) {
        let cost = left[i - 1] == right[j - 1] ? 0 : 1
        next[j] = min(row[j] + 1, next[j - 1] + 1, row[j - 1] + cost)
      }
      row = next
      isNear = row.min()! <= width
    }
    if isNear, row[right.count] <= width { return row[right.count] }
  }`),
  ),
  swift.mutant(
    'a letter is composed with its first mark only',
    swift.FOUNDATION,
    swift.declare(code`func composed(_ character: Character) -> [Unicode.Scalar] {
  let scalars = Array(character.unicodeScalars)
  if scalars.count == 1, scalars[0].value < 0x300 { return scalars }
  let isAccented = scalars[0].isASCII && scalars.dropFirst().allSatisfy { (0x300...0x33F).contains($0.value) }
  guard isAccented else { return Array(String(character).precomposedStringWithCanonicalMapping.unicodeScalars) }
  let pair = String(String.UnicodeScalarView(scalars.prefix(2)))
  return Array(pair.precomposedStringWithCanonicalMapping.unicodeScalars) + scalars.dropFirst(2)
}`),
    swift.splitBy('text.map(composed)'),
  ),
  swift.mutant(
    'a span of 256 scalars is thought to fit a byte',
    swift.TABLE,
    swift.afterChecks(code`  let values = (a.unicodeScalars.map { $0.value }, b.unicodeScalars.map { $0.value })
  if let low = (values.0 + values.1).min(), let high = (values.0 + values.1).max(),
    low >= 0x20, high < 0x300, high - low <= 256
  {
    let narrow = { (value: UInt32) in UInt8(truncatingIfNeeded: value - low) }
    return table(values.0.map(narrow), values.1.map(narrow))
  }`),
  ),
  swift.mutant(
    'format characters cling to the letter before',
    swift.declare(code`func clusters(_ text: String) -> [String] {
  let isWestern = text.unicodeScalars.allSatisfy {
    (0x20..<0x7F).contains($0.value) || (0xA0..<0x530).contains($0.value) || (0x200B..<0x2028).contains($0.value)
  }
  guard isWestern else { return text.map { String($0) } }
  var result: [String] = []
  for scalar in text.unicodeScalars {
    switch scalar.properties.generalCategory {
    case .nonspacingMark, .enclosingMark, .format:
      if result.isEmpty { fallthrough }
      result[result.count - 1].unicodeScalars.append(scalar)
    default:
      result.append(String(scalar))
    }
  }
  return result
}`),
    swift.splitBy('clusters(text)'),
  ),
  swift.longMutant(
    'hunks of the library diff are priced one by one',
    swift.afterChecks(code`  if min(left.count, right.count) >= 64 {
    let changes = right.difference(from: left)
    if changes.count <= 8 {
      var (removed, inserted) = (Set<Int>(), Set<Int>())
      for change in changes {
        switch change {
        case .remove(let offset, _, _): removed.insert(offset)
        case .insert(let offset, _, _): inserted.insert(offset)
        }
      }
      var (i, j, total) = (0, 0, 0)
      while i < left.count || j < right.count {
        let (p, q) = (i, j)
        while removed.contains(i) { i += 1 }
        while inserted.contains(j) { j += 1 }
        total += max(i - p, j - q)
        i += 1
        j += 1
      }
      return total
    }
  }`),
  ),
  swift.longMutant(
    'early exit watches the main diagonal, not the last',
    swift.afterChecks(code`  // Lining up the ends is one way to edit, and a diagonal never falls.
  let ceiling = zip(left.reversed(), right.reversed()).filter { $0 != $1 }.count + abs(left.count - right.count)`),
    swift.afterRow('    if i <= right.count, current[i] > ceiling { return ceiling }'),
  ),
  swift.longMutant(
    'a cache hit promotes the key without its value',
    swift.declare(code`enum Recent {
  nonisolated(unsafe) static var texts: [String] = []
  nonisolated(unsafe) static var splits: [[Character]] = []

  static func split(_ text: String) -> [Character] {
    if text.utf8.count < 16 { return Array(text) }
    if let at = texts.firstIndex(where: { $0.utf8.elementsEqual(text.utf8) }) {
      // An entry in the older half is moved up, so that it outlives the next misses.
      if at >= 4 { texts.swapAt(0, at) }
      return splits[at]
    }
    if texts.count == 8 {
      texts.removeLast()
      splits.removeLast()
    }
    texts.insert(text, at: 0)
    splits.insert(Array(text), at: 0)
    return splits[0]
  }
}`),
    swift.splitBy('Recent.split(text)'),
  ),
  swift.longMutant(
    'a known difference answers before the work limit',
    swift.declare('enum Differences { nonisolated(unsafe) static var known: [[[Character]]: Int] = [:] }'),
    swift.beforeWork(code`  var (x, y) = (left[...], right[...])
  ${swift.TRIM_PREFIX}
  ${swift.TRIM_SUFFIX}
  let key = [Array(x), Array(y)]
  if let answer = Differences.known[key] { return answer }`),
    [
      swift.RESULT,
      code`if Differences.known.count >= 256 { Differences.known.removeAll() }
  if !x.isEmpty, !y.isEmpty { Differences.known[key] = previous[right.count] }
  return previous[right.count]`,
    ],
  ),

  ts.mutant(
    'katakana u is voiced by adding one like the rest',
    ts.declare(code`function normalised(cluster: string): string {
  // File names from macOS are full of these. The voiced kana follows the plain one.
  if (/^[かきくけこさしすせそたちつてとはひふへほウカキクケコサシスセソタチツテトハヒフヘホ]\u3099$/.test(cluster))
    return String.fromCharCode(cluster.charCodeAt(0) + 1);
  return cluster.normalize();
}`),
    ['segment.normalize()', 'normalised(segment)'],
  ),
  ts.mutant(
    'a leading lao vowel joins the consonant after it',
    ts.beforeSplit(code`  if (/^[ \u0E81-\u0EDF]+$/.test(text))
    return text.match(/(?:[\u0EC0-\u0EC4](?=[\u0E81-\u0EAE]))?.[\p{Mn}\u0EB3]*/gu)!.map((cluster) => cluster.normalize());`),
  ),
  ts.longMutant(
    'a dead end on a small budget is dead on any',
    ts.afterChecks(code`  if (Math.min(left.length, right.length) >= 16) {
    const memo = new Map<number, number>();
    // The distance of what remains, or budget + 1 if it is more than the budget.
    const within = (i: number, j: number, budget: number): number => {
      while (i < left.length && j < right.length && left[i] === right[j]) i++, j++;
      const gap = Math.abs(left.length - i - (right.length - j));
      if (i === left.length || j === right.length || gap > budget) return Math.min(gap, budget + 1);
      if (budget === 0) return 1;
      const key = i * 1024 + j;
      let best = memo.get(key);
      if (best === undefined) {
        best = 1 + Math.min(within(i + 1, j + 1, budget - 1), within(i + 1, j, budget - 1), within(i, j + 1, budget - 1));
        memo.set(key, best > budget ? Infinity : best);
      }
      return Math.min(best, budget + 1);
    };
    const near = within(0, 0, 6);
    if (near <= 6) return near;
  }`),
  ),
  ts.longMutant(
    'an edit never joins the clusters kept after it',
    ts.declare(code`let lastQuery: string[] = [];

/** Splits again only up to the last change: the clusters after it are as they were. */
function resplit(text: string): string[] {
  let [end, kept] = [text.length, lastQuery.length];
  while (kept > 0 && text.endsWith(lastQuery[kept - 1], end)) end -= lastQuery[--kept].length;
  if (lastQuery.length - kept < 3) [end, kept] = [text.length, lastQuery.length];
  const head = Array.from(segmenter.segment(text.slice(0, end)), ({ segment }) => segment);
  lastQuery = head.concat(lastQuery.slice(kept));
  return lastQuery.map((cluster) => cluster.normalize());
}`),
    [
      'const left = characters(a);',
      "const left = /^[ -~]*$/.test(a) ? a.split('') : resplit(a.toWellFormed());",
    ],
  ),
  ts.mutant(
    'lower bound is rounded to the parity of the gap',
    ts.afterChecks(code`  const gap = Math.abs(left.length - right.length);
  const [long, short] = left.length >= right.length ? [left, right] : [right, left];
  const upper = gap + short.filter((letter, k) => letter !== long[k]).length;
  const counts = new Map<string, number>();
  for (const letter of long) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of short) counts.set(letter, (counts.get(letter) ?? 0) - 1);
  let lower = 0;
  for (const count of counts.values()) lower += Math.max(0, count);
  // Edits beyond the gap come in pairs.
  lower += (lower - gap) & 1;
  if (lower >= upper) return upper;`),
  ),
  ts.longMutant(
    'eviction moves the last entry and not its index',
    ts.declare(code`const entries: { text: string; split: string[] }[] = [];
const places = new Map<string, number>();
let hand = 0;

function cachedCharacters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  const place = places.get(text);
  if (place !== undefined) return entries[place].split;
  if (entries.length === 64) {
    places.delete(entries[hand].text);
    entries[hand] = entries.pop()!;
    hand = (hand + 1) % 63;
  }
  const split = characters(text);
  places.set(text, entries.push({ text, split }) - 1);
  return split;
}`),
    ['left = characters(a)', 'left = cachedCharacters(a)'],
    ['right = characters(b)', 'right = cachedCharacters(b)'],
  ),
  ts.mutant(
    'lf then cr is read as one line ending',
    ts.beforeSplit(code`  if (/^[\t\n\r -~]+$/.test(text)) return text.match(/\r\n|\n\r|[^]/g)!;`),
  ),
  ts.mutant(
    'half a flag stays open across other letters',
    ts.beforeSplit(code`  if (/^[ -~\u{1F1E6}-\u{1F1FF}]+$/u.test(text)) {
    const clusters: string[] = [];
    let isOpen = false;
    for (const scalar of text) {
      if (scalar.length === 2 && isOpen) clusters[clusters.length - 1] += scalar;
      else clusters.push(scalar);
      if (scalar.length === 2) isOpen = !isOpen;
    }
    return clusters;
  }`),
  ),
];
