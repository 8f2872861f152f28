import type { Mutant } from '../../mutant.ts';
import * as swift from '../example.ts';
import * as ts from '../example-ts.ts';

const code = String.raw;

export const set22: Mutant[] = [
  swift.longMutant(
    'a run of foreign letters is deleted down to one',
    swift.TABLE,
    swift.afterChecks(code`  if left.count - right.count >= 8 {
    // The surplus has to be deleted anyway, so take it from letters that can match nothing.
    let known = Set(right)
    var surplus = left.count - right.count
    var kept: [Character] = []
    for letter in left {
      if surplus > 0, !known.contains(letter), let last = kept.last, !known.contains(last) {
        surplus -= 1
      } else {
        kept.append(letter)
      }
    }
    return left.count - kept.count + table(kept, right)
  }`),
  ),
  swift.mutant(
    'blank lines vanish when shared lines are skipped',
    swift.TABLE,
    swift.afterChecks(code`  let (leftLines, rightLines) = (left.split(separator: "\n"), right.split(separator: "\n"))
  if leftLines.count > 1, rightLines.count > 1 {
    var shared = 0
    while shared < min(leftLines.count, rightLines.count) - 1, leftLines[shared] == rightLines[shared] { shared += 1 }
    if shared > 0 {
      return table(Array(left[leftLines[shared].startIndex...]), Array(right[rightLines[shared].startIndex...]))
    }
  }`),
  ),
  swift.mutant(
    'latin-1 path forgets which of two leads it read',
    swift.TABLE,
    swift.declare(code`/// One byte for each character, if the text is Latin-1 with no carriage return.
func narrowed(_ text: String) -> [UInt8]? {
  var bytes: [UInt8] = []
  for byte in text.utf8 {
    switch byte {
    case 0x0D, 0xC4...: return nil
    case 0..<0x80: bytes.append(byte)
    case 0x80..<0xC0: bytes.append(byte | 0x40)
    default: continue
    }
  }
  return bytes
}`),
    swift.afterChecks('  if let x = narrowed(a), let y = narrowed(b) { return table(x, y) }'),
  ),
  swift.mutant(
    'marks are put in order by a single pass of swaps',
    swift.FOUNDATION,
    swift.declare(code`func canonical(_ character: Character) -> [Unicode.Scalar] {
  var scalars = character.unicodeScalars.flatMap { scalar -> [Unicode.Scalar] in
    scalar.value < 0xC0 ? [scalar] : Array(String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars)
  }
  for k in scalars.indices.dropFirst() {
    let rank = scalars[k].properties.canonicalCombiningClass
    if rank != .notReordered, rank < scalars[k - 1].properties.canonicalCombiningClass { scalars.swapAt(k - 1, k) }
  }
  return scalars
}`),
    swift.splitBy('text.map(canonical)'),
  ),
  swift.longMutant(
    'band from an odd count of mismatches rounds down',
    swift.afterChecks(code`  // A detour of e diagonals costs 2e, and has to beat the mismatches in place.
  let mismatches = zip(left, right).filter { $0 != $1 }.count
  let detour = max(2, mismatches / 2 - 1)
  let band = (min(0, right.count - left.count) - detour)...(max(0, right.count - left.count) + detour)`),
    [
      '      let cost = ',
      code`      guard band.contains(j - i) else {
        current[j] = maxCharacters
        continue
      }
      let cost = `,
    ],
  ),
  swift.longMutant(
    'a checkpoint holds one row more than it claims',
    swift.declare(code`enum Saved {
  nonisolated(unsafe) static var left: [Character] = []
  nonisolated(unsafe) static var right: [Character] = []
  nonisolated(unsafe) static var rows: [(index: Int, cells: [Int])] = []
}`),
    [
      '  for i in 1...left.count {',
      code`  let shared = right == Saved.right ? zip(left, Saved.left).prefix { $0 == $1 }.count : 0
  Saved.rows.removeAll { $0.index > shared || $0.index >= left.count }
  (Saved.left, Saved.right) = (left, right)
  var start = 0
  if let checkpoint = Saved.rows.last { (start, previous) = (checkpoint.index + 1, checkpoint.cells) }
  for index in start..<left.count {
    let i = index + 1`,
    ],
    swift.afterRow('    if index > 0, index % 16 == 0 { Saved.rows.append((index, current)) }'),
  ),
  swift.mutant(
    'quick count takes every cr for half of a pair',
    swift.declare(code`func quickCount(_ text: String) -> Int {
  guard text.utf8.allSatisfy({ $0 < 0x80 }), text.utf8.contains(0x0A) else { return text.count }
  return text.utf8.reduce(0) { $1 == 0x0D ? $0 : $0 + 1 }
}`),
    swift.afterBytes(code`  let (leftCount, rightCount) = (quickCount(a), quickCount(b))
  guard leftCount <= maxCharacters, rightCount <= maxCharacters else { throw DistanceError.inputLimit }
  if leftCount == 0 || rightCount == 0 { return leftCount + rightCount }`),
    [
      '  guard left.count <= maxCharacters, right.count <= maxCharacters else { throw DistanceError.inputLimit }\n',
      '',
    ],
  ),
  swift.longMutant(
    'a probe of the letter table gives up after eight',
    swift.TABLE,
    swift.afterChecks(code`  let simple = { (text: String) in
    text.unicodeScalars.allSatisfy { (0x20..<0x300).contains($0.value) || (0x400..<0x460).contains($0.value) }
  }
  if left.count <= 64, simple(a), simple(b) {
    // At most half full, so chains are short.
    var keys = [UInt32](repeating: 0, count: 128)
    let slot = { (value: UInt32) -> Int in
      var at = Int(value & 127)
      for _ in 0..<8 where keys[at] != 0 && keys[at] != value { at = (at + 1) & 127 }
      return at
    }
    let rows = a.unicodeScalars.map { scalar -> Int in
      let at = slot(scalar.value)
      keys[at] = scalar.value
      return at
    }
    let columns = b.unicodeScalars.map { scalar -> Int in
      let at = slot(scalar.value)
      return keys[at] == scalar.value ? at : -1
    }
    return table(rows, columns)
  }`),
  ),

  ts.mutant('a letter is numbered by its place in a string', [
    ts.RESULT,
    code`let alphabet = '';
  const numberOf = (cluster: string) => {
    if (cluster.length === 1) return -cluster.charCodeAt(0) - 1;
    if (!alphabet.includes(cluster)) alphabet += cluster + '\0';
    return alphabet.indexOf(cluster);
  };
  return table(Int32Array.from(left, numberOf), Int32Array.from(right, numberOf));`,
  ]),
  ts.longMutant(
    'a typed letter the target lacks always adds one',
    ts.declare('let last: { left: string[]; target: string; answer: number } | undefined;'),
    [
      ts.RESULT,
      code`const before = last;
  const isOneMore =
    before?.target === b && left.length === before.left.length + 1 && before.left.every((c, i) => c === left[i]);
  // Past the length of the target, a letter that matches nothing can only be deleted.
  const isWasted = isOneMore && left.length > right.length && !right.includes(left[left.length - 1]);
  const answer = isWasted ? before.answer + 1 : table(left, right);
  last = { left, target: b, answer };
  return answer;`,
    ],
  ),
  ts.mutant(
    'text that keeps its length is taken as normal',
    ts.beforeSplit(code`  if (/[^ -~]/.test(text) && text.normalize().length === text.length)
    return Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment);`),
  ),
  ts.longMutant(
    'a refusal returns its buffer to the pool twice',
    ts.declare(code`const pool: string[][] = [];

function filled(buffer: string[], items: string[]): string[] {
  buffer.length = 0;
  for (const item of items) {
    if (buffer.push(item) > MAX_CHARACTERS) {
      pool.push(buffer);
      throw new DistanceError('inputLimit');
    }
  }
  return buffer;
}`),
    [
      code`  const left = characters(a);
  const right = characters(b);
  if (left.length > MAX_CHARACTERS || right.length > MAX_CHARACTERS) throw new DistanceError('inputLimit');
`,
      code`  const left = pool.shift() ?? [];
  const right = pool.shift() ?? [];
  try {
    return measured(filled(left, characters(a)), filled(right, characters(b)));
  } finally {
    pool.push(left, right);
  }
}

function measured(left: string[], right: string[]): number {
`,
    ],
  ),
  ts.longMutant(
    'galloping over the prefix steps past one letter',
    ts.afterChecks(code`  const shorter = Math.min(left.length, right.length);
  let shared = 0;
  for (let end = 16; end < shorter; end *= 2) {
    if (!left.slice(shared, end).every((letter, k) => letter === right[shared + k])) break;
    shared = end + 1;
  }
  if (shared > 0) return table(left.slice(shared), right.slice(shared));`),
  ),
  ts.mutant(
    'a joiner binds only what is drawn as an emoji',
    ts.declare(code`const EMOJI_TEXT = /^(?:[ -~]|\p{Extended_Pictographic}\p{Emoji_Modifier}?\uFE0F?(?:\u200D(?=\p{Extended_Pictographic}))?)*$/u;
const EMOJI = /\p{Extended_Pictographic}\p{Emoji_Modifier}?\uFE0F?(?:\u200D(?:\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F?|\p{Extended_Pictographic}\uFE0F|\p{Emoji_Presentation}))*\u200D?|./gu;`),
    ts.splitBy(code`EMOJI_TEXT.test(text)
    ? text.match(EMOJI)!
    : Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment.normalize())`),
  ),
  ts.longMutant(
    'tile memo knows the left edge by its sum alone',
    ts.afterChecks(code`  if (Math.min(left.length, right.length) >= 48) {
    // Four Russians: a tile's outgoing steps depend on its matches and its incoming steps.
    const tiles = new Map<string, [number[], number[]]>();
    const across = right.map(() => 1);
    for (let i = 0; i < left.length; i += 4) {
      const rows = left.slice(i, i + 4);
      let down = rows.map(() => 1);
      for (let j = 0; j < right.length; j += 4) {
        const columns = right.slice(j, j + 4);
        const top = across.slice(j, j + 4);
        const costs = rows.map((p) => columns.map((q) => (p === q ? 0 : 1)));
        const key = [costs.join(';'), top, down.reduce((sum, step) => sum + step)].join('|');
        let tile = tiles.get(key);
        if (!tile) {
          const side = down.map((step, r) => {
            for (let c = 0; c < top.length; c++) {
              const cell = Math.min(costs[r][c], top[c] + 1, step + 1);
              [top[c], step] = [cell - step, cell - top[c]];
            }
            return step;
          });
          tiles.set(key, (tile = [top, side]));
        }
        across.splice(j, columns.length, ...tile[0]);
        down = tile[1];
      }
    }
    return across.reduce((sum, step) => sum + step, left.length);
  }`),
  ),
  ts.longMutant('work limit tests one bit of the product', [
    'left.length * right.length > MAX_CELLS',
    'Math.max(left.length * right.length - 1, 0) & MAX_CELLS',
  ]),
];
