import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const r = String.raw;

export const set16: Mutant[] = [
  swift.mutant(
    'shared flags are paired from the end',
    swift.TABLE,
    swift.afterChecks(r`  // Flags are slow to split backwards, and always two scalars: drop shared ones by the pair.
  var (x, y) = (Array(a.unicodeScalars), Array(b.unicodeScalars))
  let isIndicator = { (s: Unicode.Scalar) in (0x1F1E6...0x1F1FF).contains(s.value) }
  let before = x.count
  while x.count >= 2, x.suffix(2) == y.suffix(2), x.suffix(2).allSatisfy(isIndicator) {
    x.removeLast(2)
    y.removeLast(2)
  }
  if x.count < before {
    return table(Array(String(String.UnicodeScalarView(x))), Array(String(String.UnicodeScalarView(y))))
  }`),
  ),
  swift.longMutant(
    'jump over foreign rows has a window one short',
    swift.afterChecks(r`  if left.count >= 24 {
    // A run of characters that the other text lacks is crossed in one step.
    let known = Set(right)
    var row = Array(0...right.count)
    var i = 0
    while i < left.count {
      let run = left[i...].prefix { !known.contains($0) }.count
      var next = row
      if run >= 6 {
        for j in 0...right.count { next[j] = row[max(0, j - run + 1)...j].min()! + run }
        i += run
      } else {
        next[0] = i + 1
        for j in 1...right.count {
          next[j] = min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (left[i] == right[j - 1] ? 0 : 1))
        }
        i += 1
      }
      row = next
    }
    return row[right.count]
  }`),
  ),
  swift.longMutant(
    'two halves never meet in the last column',
    swift.declare(r`func lastRow(_ x: [Character], _ y: [Character]) -> [Int] {
  var row = Array(0...y.count)
  for (i, p) in x.enumerated() {
    var corner = row[0]
    row[0] = i + 1
    for (j, q) in y.enumerated() {
      (corner, row[j + 1]) = (row[j + 1], min(row[j] + 1, row[j + 1] + 1, corner + (p == q ? 0 : 1)))
    }
  }
  return row
}`),
    swift.afterChecks(r`  if left.count * right.count >= 4_096 {
    // The two halves are independent, so they can run side by side.
    let middle = left.count / 2
    let forward = lastRow(Array(left[..<middle]), right)
    let backward = lastRow(left[middle...].reversed(), right.reversed())
    return right.indices.map { forward[$0] + backward[right.count - $0] }.min()!
  }`),
  ),
  swift.mutant(
    'capital yo composed by the offset of small yo',
    swift.TABLE,
    swift.declare(r`/// Russian has two letters with a second spelling, and both are composed here.
func russian(_ text: String) -> [UInt32]? {
  var letters: [UInt32] = []
  for scalar in text.unicodeScalars {
    switch (scalar.value, letters.last ?? 0) {
    case (0x20..<0x7F, _), (0x401, _), (0x410...0x44F, _), (0x451, _): letters.append(scalar.value)
    case (0x306, 0x418), (0x306, 0x438): letters[letters.count - 1] += 1
    case (0x308, 0x415), (0x308, 0x435): letters[letters.count - 1] += 0x1C
    default: return nil
    }
  }
  return letters
}`),
    swift.afterChecks('  if let x = russian(a), let y = russian(b) { return table(x, y) }'),
  ),
  swift.longMutant(
    'an exact hit leaves the shared rows behind',
    swift.declare(r`// A sorted list is searched for one query: the rows of a shared prefix are kept.
nonisolated(unsafe) var lastQuery: [Character] = []
nonisolated(unsafe) var lastCandidate: [Character] = []
nonisolated(unsafe) var rows: [[Int]] = []`),
    swift.afterChecks(r`  if left.count <= 32, right.count <= 32 {
    if left != lastQuery { (lastQuery, lastCandidate, rows) = (left, [], [Array(0...left.count)]) }
    let shared = min(zip(right, lastCandidate).prefix { $0 == $1 }.count, rows.count - 1)
    lastCandidate = right
    if left == right { return 0 }
    rows.removeLast(rows.count - 1 - shared)
    for i in shared..<right.count {
      var row = [i + 1]
      for j in left.indices {
        row.append(min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (left[j] == right[i] ? 0 : 1)))
      }
      rows.append(row)
    }
    return rows[right.count][left.count]
  }`),
  ),
  swift.longMutant(
    'early refusal takes each letter for a character',
    swift.afterBytes(r`  // Every letter starts a character, so a long text can be refused without splitting it.
  for text in [a, b] where text.utf8.count > maxCharacters {
    let letters = text.unicodeScalars.lazy.filter { $0.properties.generalCategory == .otherLetter }
    if letters.count > maxCharacters { throw DistanceError.inputLimit }
  }`),
  ),
  swift.longMutant(
    'list of three-edit scripts lacks one order',
    swift.declare(r`/// The ways to spend three edits on texts of one length.
let scripts = ["sss", "ids", "dis", "sid", "sdi", "dsi"].map { Array($0) }

func edits(_ x: [Character], _ y: [Character], following script: [Character]) -> Int {
  var (i, j, used) = (0, 0, 0)
  while i < x.count, j < y.count {
    if x[i] == y[j] { i += 1; j += 1; continue }
    if used == script.count { return .max }
    if script[used] != "i" { i += 1 }
    if script[used] != "d" { j += 1 }
    used += 1
  }
  return used + (x.count - i) + (y.count - j)
}`),
    swift.afterChecks(r`  if left.count == right.count, zip(left, right).filter({ $0 != $1 }).count <= 4 {
    // Four substitutions will do, so only a shorter script can beat them.
    return min(4, scripts.map { edits(left, right, following: $0) }.min()!)
  }`),
  ),
  swift.mutant(
    'five skin tones packed into two bits',
    swift.declare(r`/// An emoji with a skin tone, as one number.
func toned(_ character: Character) -> UInt32? {
  let scalars = character.unicodeScalars
  guard scalars.count == 2, scalars.first!.properties.isEmojiModifierBase, scalars.last!.properties.isEmojiModifier
  else { return nil }
  return scalars.first!.value << 2 | (scalars.last!.value - 0x1F3FB) & 3
}`),
    swift.afterChecks('  let (leftKeys, rightKeys) = (left.map(toned), right.map(toned))'),
    swift.sameIf('leftKeys[i - 1] != nil ? leftKeys[i - 1] == rightKeys[j - 1] : x == y'),
  ),

  ts.mutant('one plain line passes the whole text as plain', [
    `if (/^[ -~]*$/.test(text)) return text.split('');`,
    r`// Plain text of several lines needs no segmenter either.
  if (/^[ -~]+$/m.test(text)) return text.match(/\r\n|[^]/g)!;`,
  ]),
  ts.mutant(
    'a cut emoji swallows the unit after it',
    ts.beforeSplit(r`  // Plain text with simple faces in it.
  if (/^(?:[ -~\u2026\ud83d]|(?<=\ud83d)[\ude00-\ude44])+$/.test(text)) {
    const split: string[] = [];
    for (let k = 0; k < text.length; ) {
      const width = text.charCodeAt(k) === 0xd83d ? 2 : 1;
      split.push(text.slice(k, (k += width)).toWellFormed());
    }
    return split;
  }`),
  ),
  ts.longMutant(
    'band reads a stale cell on its left edge',
    ts.declare(r`/** Exact when the result is at most the width. */
function banded(left: string[], right: string[], width: number): number {
  let previous = Uint16Array.from({ length: right.length + 1 }, (_, j) => j);
  let current = previous.slice();
  for (let i = 1; i <= left.length; i++) {
    const [from, to] = [Math.max(1, i - width), Math.min(right.length, i + width)];
    current[0] = i;
    for (let j = from; j <= to; j++) {
      const cost = left[i - 1] === right[j - 1] ? 0 : 1;
      current[j] = Math.min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost);
    }
    [previous, current] = [current, previous];
  }
  return previous[right.length];
}
`),
    ts.afterChecks(r`  if (left.length >= 40 && Math.abs(left.length - right.length) <= 8) {
    const near = banded(left, right, 8);
    if (near <= 8) return near;
  }`),
  ),
  ts.longMutant(
    'typed text resumes at a normalised offset',
    ts.declare(r`let lastQuery = '';
let lastSplit: string[] = [];

/** When the query has only grown, its last character and what follows are all that need splitting. */
function queryCharacters(text: string): string[] {
  const kept = text.length > lastQuery.length && text.startsWith(lastQuery) ? lastSplit.slice(0, -1) : [];
  lastSplit = kept.concat(characters(text.slice(kept.join('').length)));
  lastQuery = text;
  return lastSplit;
}
`),
    ['const left = characters(a);', 'const left = queryCharacters(a);'],
  ),
  ts.mutant(
    'marked letters are compared by a collator',
    ts.declare(r`const collator = new Intl.Collator('en', { sensitivity: 'variant' });
const MARKED = /^\p{L}\p{M}/u;

/** Gives letters with marks one spelling each. */
function unify(split: string[], seen: string[]): string[] {
  return split.map((character) => {
    if (!MARKED.test(character)) return character;
    const known = seen.find((other) => collator.compare(other, character) === 0);
    if (known === undefined) seen.push(character);
    return known ?? character;
  });
}
`),
    [ts.RESULT, 'const seen: string[] = [];\n  return table(unify(left, seen), unify(right, seen));'],
  ),
  ts.longMutant(
    'a scrolled window costs twice its shift',
    ts.afterChecks(r`  if (left.length === right.length && left.length >= 16) {
    // A window that has moved along a text drops some characters and gains as many.
    for (let shift = 0; shift <= 3; shift++) {
      if (left.every((character, k) => k < shift || character === right[k - shift])) return 2 * shift;
    }
  }`),
  ),
  ts.longMutant(
    'bytes counted in chunks that part a pair',
    ts.declare('const CHUNK = 1_024;\nconst scratch = new Uint8Array(3 * CHUNK);\n'),
    [
      'return encoder.encode(text).length;',
      r`let bytes = 0;
  for (let start = 0; start < text.length && bytes <= MAX_BYTES; start += CHUNK) {
    bytes += encoder.encodeInto(text.slice(start, start + CHUNK), scratch).written;
  }
  return bytes;`,
    ],
  ),
  ts.mutant(
    'clusters joined by a separator to normalise once',
    ts.splitBy(r`Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment)
    .join('\x1f')
    .normalize()
    .split('\x1f')`),
  ),
];
