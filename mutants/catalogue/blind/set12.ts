import type { Mutant } from '../../mutant.ts';

export const set12: Mutant[] = [
  {
    name: 'Thai fast path joins only nonspacing marks',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func characters(_ text: String) -> [Character] {
  guard text.unicodeScalars.allSatisfy({ (0x0E01...0x0E5B).contains($0.value) }) else { return Array(text) }
  var cells: [String] = []
  for scalar in text.unicodeScalars {
    if scalar.properties.generalCategory == .nonspacingMark, !cells.isEmpty {
      cells[cells.count - 1].unicodeScalars.append(scalar)
    } else {
      cells.append(String(scalar))
    }
  }
  return cells.map { Character($0) }
}

func distance(`,
      ],
      ['Array(a)', 'characters(a)'],
      ['Array(b)', 'characters(b)'],
    ],
  },
  {
    name: 'sentences of as many words go word by word',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  let ours = left.split(separator: " ", omittingEmptySubsequences: false)
  let theirs = right.split(separator: " ", omittingEmptySubsequences: false)
  if ours.count >= 4, ours.count == theirs.count, ours.first == theirs.first, ours.last == theirs.last {
    var total = 0
    for (x, y) in zip(ours, theirs) { total += table(Array(x), Array(y)) }
    return total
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
    name: 'phone numbers are compared digit for digit',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  func isPhone(_ text: [Character]) -> Bool {
    text.count >= 7 && text.allSatisfy { $0.isASCII && ($0.isNumber || "+-() ".contains($0)) }
  }
  if left.count == right.count, isPhone(left), isPhone(right) {
    return zip(left, right).filter { $0.0 != $0.1 }.count
  }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'an emoji is packed into its last eight bytes',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func packed(_ character: Character) -> UInt64? {
  let scalars = character.unicodeScalars
  guard scalars.allSatisfy({ $0.value == 0x200D || $0.properties.isEmoji }) else { return nil }
  var key: UInt64 = 0
  for byte in character.utf8 { key = (key << 8) | UInt64(byte) }
  return key
}

func same(_ x: Character, _ y: Character) -> Bool {
  if x.utf8.count == y.utf8.count, let p = packed(x), let q = packed(y) { return p == q }
  return x == y
}

func distance(`,
      ],
      ['left[i - 1] == right[j - 1]', 'same(left[i - 1], right[j - 1])'],
    ],
  },
  {
    name: 'type-ahead resumes from a row of an older letter',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `enum TypeAhead {
  static var query: [UInt8] = []
  static var target = ""
  static var rows = 0
  static var row: [Int] = []
}

func distance(`,
      ],
      [
        '  for i in 1...left.count {',
        `  var start = 1
  if b == TypeAhead.target, left.count > TypeAhead.rows, a.utf8.starts(with: TypeAhead.query) {
    previous = TypeAhead.row
    start = TypeAhead.rows + 1
  }
  for i in start...left.count {`,
      ],
      [
        '  return previous[right.count]',
        `  TypeAhead.query = Array(a.utf8)
  TypeAhead.target = b
  TypeAhead.rows = left.count
  TypeAhead.row = previous
  return previous[right.count]`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'byte-sized letter ids run out on Chinese prose',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  var ids: [Character: UInt8] = [:]
  func id(_ character: Character) -> UInt8 {
    if let known = ids[character] { return known }
    let fresh = UInt8(clamping: 128 + ids.count)
    if character != "\\r\\n", let ascii = character.asciiValue { return ascii }
    ids[character] = fresh
    return fresh
  }
  if left.count < 32 { return table(left, right) }
  return table(left.map(id), right.map(id))
}

func table<T: Equatable>(_ left: [T], _ right: [T]) -> Int {
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'three mismatches in place are taken as final',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  if left.count == right.count, left.count >= 12 {
    var mismatches = 0
    for k in 0..<left.count where left[k] != right[k] { mismatches += 1 }
    if mismatches <= 3 { return mismatches }
  }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'bytes go uncounted under 8,192 UTF-16 units',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  guard a.utf8.count <= maxBytes, b.utf8.count <= maxBytes else',
        `  func fits(_ text: String) -> Bool {
    text.utf16.count < maxBytes / 2 || text.utf8.count <= maxBytes
  }
  guard fits(a), fits(b) else`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'word cache is a plain object, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `const wordCache: Record<string, string[]> = {};

function cachedWord(word: string): string[] {
  return (wordCache[word] ??= Array.from(segmenter.segment(word), ({ segment }) => segment.normalize()));
}

export class DistanceError`,
      ],
      [
        '  return Array.from(segmenter',
        `  const isWestern = /^[ -~\\u00C0-\\u00FF\\u2010-\\u2027]*$/.test(text);
  if (isWestern) return text.split(/( )/).flatMap(cachedWord);
  return Array.from(segmenter`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'emoji pattern forgets tag flags, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `const PICTURE = /\\p{Extended_Pictographic}[\\uFE0F\\p{Emoji_Modifier}]*/u.source;
const EMOJI = new RegExp(PICTURE + '(?:\\\\u200D' + PICTURE + ')*|.', 'gu');

export class DistanceError`,
      ],
      [
        '  return Array.from(segmenter',
        `  const onlyEmoji = /^(?:\\p{Extended_Pictographic}[\\uFE0F\\u{E0020}-\\u{E007F}]*| )+$/u;
  if (onlyEmoji.test(text)) return text.match(EMOJI)!;
  return Array.from(segmenter`,
      ],
    ],
  },
  {
    name: 'addresses are split at the @, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const address = /^[\\w.+-]+@[\\w-]+(\\.[\\w-]+)+$/;
  if (address.test(a) && address.test(b)) {
    const [ours, theirs] = [a.split('@'), b.split('@')];
    return table(ours[0], theirs[0]) + table(ours[1], theirs[1]);
  }
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'a flag is keyed by its letter sum, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `function key(segment: string): string {
  if (!/^\\p{Regional_Indicator}{2}$/u.test(segment)) return segment.normalize();
  return 'flag' + (segment.codePointAt(0)! + segment.codePointAt(2)!);
}

export class DistanceError`,
      ],
      ['=> segment.normalize()', '=> key(segment)'],
    ],
  },
  {
    name: 'long shared ends may overlap, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const shorter = Math.min(left.length, right.length);
  let head = 0;
  while (head < shorter && left[head] === right[head]) head++;
  let tail = 0;
  while (tail < shorter && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  if (head >= 8 && tail >= 8) {
    return table(left.slice(head, left.length - tail), right.slice(head, right.length - tail));
  }
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'shared rows grow one cell late, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `let rows = [new Uint16Array(80), new Uint16Array(80)];

export class DistanceError`,
      ],
      [
        '  let previous = Array.from({ length: right.length + 1 }, (_, j) => j);',
        `  if (right.length > rows[0].length) rows = rows.map(() => new Uint16Array(right.length * 2));
  let previous = rows[0];
  for (let j = 0; j <= right.length; j++) previous[j] = j;`,
      ],
      [
        '    const current = [i];',
        `    const current = rows[i % 2];
    current[0] = i;`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'half-width kana get NFKC, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `function key(segment: string): string {
  // The half-width voicing marks only compose under NFKC.
  return segment.normalize(/[\\uFF9E\\uFF9F]/.test(segment) ? 'NFKC' : 'NFC');
}

export class DistanceError`,
      ],
      ['=> segment.normalize()', '=> key(segment)'],
    ],
  },
  {
    name: 'long texts are halved at a match, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const middle = Math.min(left.length, right.length) >> 1;
  if (middle >= 48 && [-1, 0, 1].every((k) => left[middle + k] === right[middle + k])) {
    const first = table(left.slice(0, middle), right.slice(0, middle));
    return first + table(left.slice(middle), right.slice(middle));
  }
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
];
