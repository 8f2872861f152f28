import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const r = String.raw;

export const set17: Mutant[] = [
  swift.longMutant(
    'greedy resynchronising is trusted for a few typos',
    swift.declare(r`/// Walks two near copies, taking at each mismatch the edit after which four characters agree.
func typos(_ x: [Character], _ y: [Character]) -> Int? {
  var (i, j, count) = (0, 0, 0)
  while i < x.count, j < y.count {
    if x[i] == y[j] { i += 1; j += 1; continue }
    let step = [(1, 1), (1, 0), (0, 1)].first { x[(i + $0.0)...].prefix(4) == y[(j + $0.1)...].prefix(4) }
    guard let step else { return nil }
    (i, j, count) = (i + step.0, j + step.1, count + 1)
  }
  count += (x.count - i) + (y.count - j)
  return count <= 3 ? count : nil
}`),
    swift.afterChecks('  if left.count >= 20, let count = typos(left, right) { return count }'),
  ),
  swift.mutant(
    'an accent joins the tab or line feed before it',
    swift.declare(r`/// In ASCII with combining accents, a character starts at each ASCII scalar.
func pieces(_ text: String) -> [String] {
  let isSimple = text.unicodeScalars.allSatisfy { $0.isASCII ? $0 != "\r" : (0x300...0x36F).contains($0.value) }
  guard isSimple else { return text.map { String($0) } }
  var pieces: [String] = []
  for scalar in text.unicodeScalars {
    if scalar.isASCII || pieces.isEmpty { pieces.append("") }
    pieces[pieces.count - 1].unicodeScalars.append(scalar)
  }
  return pieces
}`),
    swift.splitBy('pieces(text)'),
  ),
  swift.mutant(
    'scalars decomposed one by one are not reordered',
    swift.FOUNDATION,
    swift.declare(r`/// A character's decomposed scalars. Each scalar is looked up once.
func keys(_ text: String) -> [[UInt32]] {
  var known: [Unicode.Scalar: [UInt32]] = [:]
  return text.map { character in
    character.unicodeScalars.flatMap { scalar -> [UInt32] in
      if scalar.isASCII { return [scalar.value] }
      if let parts = known[scalar] { return parts }
      let parts = String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.map(\.value)
      known[scalar] = parts
      return parts
    }
  }
}`),
    swift.splitBy('keys(text)'),
  ),
  swift.longMutant(
    'split remembered by the address of its bytes',
    swift.declare(r`nonisolated(unsafe) var remembered: (address: Int, count: Int, split: [Character]) = (0, 0, [])

/// One query meets many candidates: the same storage is not split twice.
func querySplit(_ text: String) -> [Character] {
  let count = text.utf8.count
  guard count > 15, let address = text.utf8.withContiguousStorageIfAvailable({ Int(bitPattern: $0.baseAddress) })
  else { return Array(text) }
  if remembered.address != address || remembered.count != count { remembered = (address, count, Array(text)) }
  return remembered.split
}`),
    ['let left = Array(a)', 'let left = querySplit(a)'],
  ),
  swift.mutant('both texts split at once around a line feed', [
    'let left = Array(a)\n  let right = Array(b)',
    r`// One allocation for both. Nothing combines with a line feed, so it keeps them apart.
  let both = Array(a + "\n" + b)
  let seam = a.count
  let left = both.prefix(seam)
  let right = Array(both.dropFirst(seam + 1))`,
  ]),
  swift.longMutant(
    'work limit checked only when the table must grow',
    swift.declare('nonisolated(unsafe) var costs: [UInt8] = []'),
    [
      'guard left.count * right.count <= maxCells else { throw DistanceError.workLimit }',
      r`let cells = left.count * right.count
  if cells > costs.count {
    guard cells <= maxCells else { throw DistanceError.workLimit }
    costs = [UInt8](repeating: 0, count: max(cells, costs.count * 2))
  }
  for (i, p) in left.enumerated() {
    for (j, q) in right.enumerated() { costs[i * right.count + j] = p == q ? 0 : 1 }
  }`,
    ],
    [
      'let cost = left[i - 1] == right[j - 1] ? 0 : 1',
      'let cost = Int(costs[(i - 1) * right.count + j - 1])',
    ],
  ),
  swift.mutant(
    'latin-1 presence table has 255 slots',
    swift.declare(r`func latin1(_ text: String) -> [UInt8]? {
  let bytes = text.unicodeScalars.compactMap { $0 == "\r" ? nil : UInt8(exactly: $0.value) }
  return bytes.count == text.unicodeScalars.count ? bytes : nil
}`),
    swift.afterChecks(r`  if let x = latin1(a), let y = latin1(b) {
    var isPresent = [Bool](repeating: false, count: Int(UInt8.max))
    for byte in x { isPresent[Int(byte)] = true }
    if !y.contains(where: { isPresent[Int($0)] }) { return max(x.count, y.count) }
  }`),
  ),
  swift.mutant(
    'changes of case alone are counted in place',
    swift.afterChecks(r`  // Texts that differ only in case are aligned already.
  if left.count == right.count, a.lowercased() == b.lowercased() {
    return zip(left, right).filter { $0 != $1 }.count
  }`),
  ),

  ts.mutant(
    'alphabets merged after sorting codes as strings',
    ts.declare(r`const codesOf = (split: string[]) => split.map((character) => character.codePointAt(0)!).sort();

function shareAny(x: number[], y: number[]): boolean {
  for (let i = 0, j = 0; i < x.length && j < y.length; ) {
    if (x[i] === y[j]) return true;
    if (x[i] < y[j]) i++;
    else j++;
  }
  return false;
}
`),
    ts.afterChecks(r`  // Texts in large alphabets often have nothing in common.
  if (a.charCodeAt(0) > 0x2e7f && b.charCodeAt(0) > 0x2e7f && !shareAny(codesOf(left), codesOf(right))) {
    return Math.max(left.length, right.length);
  }`),
  ),
  ts.longMutant(
    'cached codes point into an arena that wraps',
    ts.declare(r`const arena = new Uint8Array(8_192);
const views = new Map<string, Uint8Array>();
let used = 0;

function codesOf(text: string): Uint8Array {
  let view = views.get(text);
  if (!view) {
    if (views.size >= 1_024) views.clear();
    if (used + text.length > arena.length) used = 0;
    view = arena.subarray(used, (used += text.length));
    encoder.encodeInto(text, view);
    views.set(text, view);
  }
  return view;
}
`),
    ts.afterChecks('  if (/^[ -~]*$/.test(a + b)) return table(codesOf(a), codesOf(b));'),
  ),
  ts.longMutant(
    'pair key has ten bits for ids that outgrow them',
    ts.declare(r`const ids = new Map<string, number>();
const answers = new Map<number, number>();

function idOf(text: string): number {
  if (!ids.has(text)) ids.set(text, ids.size);
  return ids.get(text)!;
}
`),
    [
      ts.RESULT,
      r`if (answers.size >= 1_024) {
    answers.clear();
    ids.clear();
  }
  const key = (idOf(a) << 10) | idOf(b);
  if (!answers.has(key)) answers.set(key, table(left, right));
  return answers.get(key)!;`,
    ],
  ),
  ts.mutant(
    'emoji split by the list of recommended sequences',
    ts.declare(r`const CHAT = /^[ -~\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f]+$/u;
const CHAT_CHARACTER = new RegExp('\\p{RGI_Emoji}\\ufe0f?|.[\\p{Emoji_Modifier}\\u200d\\ufe0f]*', 'gv');
`),
    ts.beforeSplit('  if (CHAT.test(text) && /[^ -~]/.test(text)) return text.match(CHAT_CHARACTER)!;'),
  ),
  ts.longMutant(
    'equal aligned blocks are squeezed out',
    ts.afterChecks(r`  if (left.length === right.length && left.length >= 64) {
    // A block that is the same, in the same place, costs nothing.
    const [x, y]: string[][] = [[], []];
    for (let start = 0; start < left.length; start += 16) {
      const [p, q] = [left.slice(start, start + 16), right.slice(start, start + 16)];
      if (p.every((character, k) => character === q[k])) continue;
      x.push(...p);
      y.push(...q);
    }
    return table(x, y);
  }`),
  ),
  ts.longMutant(
    'a long prefix and no suffix slice to minus zero',
    ts.afterChecks(r`  const shorter = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < shorter && left[head] === right[head]) head++;
  if (head === shorter) return Math.abs(left.length - right.length);
  while (head + tail < shorter && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  // Copying pays only when it saves enough.
  if (head + tail >= 48) return table(left.slice(head, -tail), right.slice(head, -tail));`),
  ),
  ts.longMutant(
    'no character is thought to pass eleven units',
    ts.declare('const LONGEST_CHARACTER = 11; // in UTF-16 units: a family of four\n'),
    [
      '  const left = characters(a);',
      r`  // Refuse what cannot fit before paying for the segmenter.
  if (Math.max(a.length, b.length) > MAX_CHARACTERS * LONGEST_CHARACTER) throw new DistanceError('inputLimit');
  const left = characters(a);`,
    ],
  ),
  ts.mutant(
    'dot pattern drops line and paragraph separators',
    ts.beforeSplit(r`  // Nothing combines in Latin-1 and general punctuation.
  if (/^[ -~\xa0-\xff\u2010-\u2029]+$/.test(text)) return text.match(/./g) ?? [];`),
  ),
];
