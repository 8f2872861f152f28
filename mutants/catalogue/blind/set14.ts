import type { Mutant } from '../../mutant.ts';

export const set14: Mutant[] = [
  {
    name: 'kana fast path takes in the voicing marks',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func characters(_ text: String) -> [Character] {
  let scalars = text.unicodeScalars
  if scalars.allSatisfy({ (0x3041...0x30FF).contains($0.value) }) { return scalars.map { Character($0) } }
  return Array(text)
}

func distance(`,
      ],
      ['Array(a)', 'characters(a)'],
      ['Array(b)', 'characters(b)'],
    ],
  },
  {
    name: 'a long word in both texts is an anchor',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  let ours = left.split(separator: " ")
  let theirs = right.split(separator: " ")
  for word in ours where word.count >= 10 {
    let matches = theirs.filter { $0 == word }
    guard matches.count == 1, ours.filter({ $0 == word }).count == 1 else { continue }
    let before = table(Array(left[..<word.startIndex]), Array(right[..<matches[0].startIndex]))
    let after = table(Array(left[word.endIndex...]), Array(right[matches[0].endIndex...]))
    return min(before + after, max(left.count, right.count))
  }
  return table(left, right)
}

func table<T: Equatable>(_ left: [T], _ right: [T]) -> Int {
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'long text is segmented in blocks of 200 scalars',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func characters(_ text: String) -> [Character] {
  let scalars = Array(text.unicodeScalars)
  var found: [Character] = []
  var start = 0
  while start < scalars.count {
    var end = min(start + 200, scalars.count)
    while end < scalars.count, scalars[end].properties.isGraphemeExtend { end += 1 }
    var block = ""
    block.unicodeScalars.append(contentsOf: scalars[start..<end])
    found.append(contentsOf: block)
    start = end
  }
  return found
}

func distance(`,
      ],
      ['Array(a)', 'characters(a)'],
      ['Array(b)', 'characters(b)'],
    ],
    needsLength: true,
  },
  {
    name: 'an opening capital is matched to its lower case',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  var head = 0
  // Keyboards capitalise the first word of a sentence, which would defeat the trimming.
  if left.contains(" "), right.contains(" "), left.count >= 8 {
    if left[0].lowercased() == right[0].lowercased() { head = 1 }
  }
  while head < left.count, head < right.count, left[head] == right[head] { head += 1 }
  return table(Array(left[head...]), Array(right[head...]))
}

func table<T: Equatable>(_ left: [T], _ right: [T]) -> Int {
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'trailing spaces are counted apart',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  let ours = left.reversed().prefix(while: { $0 == " " }).count
  let theirs = right.reversed().prefix(while: { $0 == " " }).count
  if ours > 0, theirs > 0 {
    return table(Array(left.dropLast(ours)), Array(right.dropLast(theirs))) + abs(ours - theirs)
  }
  return table(left, right)
}

func table<T: Equatable>(_ left: [T], _ right: [T]) -> Int {
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var previous = Array(0...right.count)`,
      ],
    ],
  },
  {
    name: 'Cyrillic and Latin text share no letter or space',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  func isAll(_ text: String, in range: ClosedRange<UInt32>) -> Bool {
    text.first != " " && text.unicodeScalars.allSatisfy { $0 == " " || range.contains($0.value) }
  }
  for (x, y) in [(a, b), (b, a)] where isAll(x, in: 0x0400...0x045F) && isAll(y, in: 0x41...0x7A) {
    return max(left.count, right.count)
  }
  var previous = Array(0...right.count)`,
      ],
    ],
  },
  {
    name: 'bit-parallel masks keep only the low byte',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  let isLatin = (a + b).unicodeScalars.allSatisfy { $0.value >= 0x20 && $0.value < 0x180 }
  if isLatin, (8...64).contains(left.count) {
    func slot(_ character: Character) -> Int { Int(character.unicodeScalars.first!.value & 0xFF) }
    var masks = [UInt64](repeating: 0, count: 256)
    for k in 0..<left.count { masks[slot(left[k])] |= UInt64(1) << UInt64(k) }
    let top: UInt64 = 1 << UInt64(left.count - 1)
    var plus = UInt64.max
    var minus: UInt64 = 0
    var score = left.count
    for character in right {
      let x: UInt64 = masks[slot(character)] | minus
      let sum: UInt64 = (x & plus) &+ plus
      let zero: UInt64 = (sum ^ plus) | x
      let up: UInt64 = minus | ~(zero | plus)
      let down: UInt64 = zero & plus
      if up & top != 0 { score += 1 }
      if down & top != 0 { score -= 1 }
      let shifted: UInt64 = (up << 1) | 1
      plus = (down << 1) | ~(zero | shifted)
      minus = shifted & zero
    }
    return score
  }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'a pasted addition escapes the work limit',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  guard left.count * right.count',
        `  if right.count > left.count, right.starts(with: left) { return right.count - left.count }
  guard left.count * right.count`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'word distances use a 31 hash, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `const memo = new Map<string, number>();

function hash(text: string): number {
  let sum = 0;
  for (let k = 0; k < text.length; k++) sum = (Math.imul(sum, 31) + text.charCodeAt(k)) | 0;
  return sum;
}

export class DistanceError`,
      ],
      [
        '  return table(left, right);',
        `  const key = [a.length, hash(a), b.length, hash(b)].join();
  if (!memo.has(key)) memo.set(key, table(left, right));
  return memo.get(key)!;`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'dingbats lose their selector, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `function key(segment: string): string {
  // One code unit compares faster than two.
  return /^[\\u2700-\\u27BF]\\uFE0F$/.test(segment) ? segment[0] : segment.normalize();
}

export class DistanceError`,
      ],
      ['=> segment.normalize()', '=> key(segment)'],
    ],
  },
  {
    name: 'dates are compared field by field, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const date = /^(\\d{1,4})([-/.])(\\d{1,2})([-/.])(\\d{1,4})$/;
  const [ours, theirs] = [date.exec(a), date.exec(b)];
  if (ours && theirs) return [1, 2, 3, 4, 5].reduce((sum, k) => sum + table(ours[k], theirs[k]), 0);
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'byte count stops at a full buffer, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `const scratch = new Uint8Array(MAX_BYTES + 1);

export class DistanceError`,
      ],
      ['encoder.encode(text).length', 'encoder.encodeInto(text, scratch).written'],
    ],
    needsLength: true,
  },
  {
    name: 'words are segmented one by one, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return Array.from(segmenter.segment(text.toWellFormed()), ({ segment }) => segment.normalize());',
        `  return text.toWellFormed().split(/(?<=\\S)( )(?=\\S)/).flatMap((word) => {
    if (/^[ -~]*$/.test(word)) return word.split('');
    return Array.from(segmenter.segment(word), ({ segment }) => segment.normalize());
  });`,
      ],
    ],
  },
  {
    name: 'file extensions are set aside, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const file = /^([\\w .-]+)(\\.[a-z]{2,4})$/;
  const [ours, theirs] = [file.exec(a), file.exec(b)];
  if (ours && theirs) return table(ours[1], theirs[1]) + table(ours[2], theirs[2]);
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'twenty hopeless rows end it, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '    previous = current;',
        `    if (i === 20 && Math.min(...current) === i) return Math.max(left.length, right.length);
    previous = current;`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'Hebrew fast path joins one point, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return Array.from(segmenter',
        `  if (/^(?:[\\u05D0-\\u05EA][\\u05B0-\\u05BC\\u05C1\\u05C2]*| )+$/.test(text)) {
    return text.normalize().match(/.[\\u05B0-\\u05BC\\u05C1\\u05C2]?/g)!;
  }
  return Array.from(segmenter`,
      ],
    ],
  },
];
