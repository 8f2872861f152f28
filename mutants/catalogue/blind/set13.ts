import type { Mutant } from '../../mutant.ts';

export const set13: Mutant[] = [
  {
    name: 'Persian fast path counts the half-space',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func isPlainPersian(_ scalar: Unicode.Scalar) -> Bool {
  switch scalar.value {
  case 0x20, 0x0621...0x064A, 0x067E...0x06CC, 0x200C: return true
  default: return false
  }
}

func characters(_ text: String) -> [Character] {
  let scalars = text.unicodeScalars
  if scalars.contains(where: { (0x0621...0x06CC).contains($0.value) }), scalars.allSatisfy(isPlainPersian) {
    return scalars.map { Character($0) }
  }
  return Array(text)
}

func distance(`,
      ],
      ['Array(a)', 'characters(a)'],
      ['Array(b)', 'characters(b)'],
    ],
  },
  {
    name: 'URLs are compared segment by segment',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  if a.hasPrefix("http"), b.hasPrefix("http") {
    let ours = left.split(separator: "/", omittingEmptySubsequences: false)
    let theirs = right.split(separator: "/", omittingEmptySubsequences: false)
    if ours.count == theirs.count {
      var total = 0
      for (x, y) in zip(ours, theirs) { total += table(Array(x), Array(y)) }
      return total
    }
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
    name: 'decimal digits are compared by their value',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func digit(_ character: Character) -> Int? {
  guard character.unicodeScalars.first!.properties.numericType == .decimal else { return nil }
  return character.wholeNumberValue
}

func same(_ x: Character, _ y: Character) -> Bool {
  if x.utf8.count == y.utf8.count, let p = digit(x), let q = digit(y) { return p == q }
  return x == y
}

func distance(`,
      ],
      ['left[i - 1] == right[j - 1]', 'same(left[i - 1], right[j - 1])'],
    ],
  },
  {
    name: 'a completion is recognised by its scalars',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  if left.count >= 2, right.count > left.count, b.unicodeScalars.starts(with: a.unicodeScalars) {
    return right.count - left.count
  }
  var previous = Array(0...right.count)`,
      ],
    ],
  },
  {
    name: 'the band for long texts is a third of them',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '      let cost =',
        `      if abs(i - j) > band {
        current[j] = max(i, j)
        continue
      }
      let cost =`,
      ],
      [
        '  var previous = Array(0...right.count)',
        `  let longer = max(left.count, right.count)
  let band = max(24, longer / 3) + abs(left.count - right.count)
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'candidate cache looks at the size and both ends',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `enum Candidates {
  static var cache: [[UInt8]: [Character]] = [:]

  static func characters(_ text: String) -> [Character] {
    var key = Array(String(text.utf8.count).utf8)
    key.append(0)
    key.append(contentsOf: text.utf8.prefix(16))
    key.append(contentsOf: text.utf8.suffix(16))
    if let known = cache[key] { return known }
    if cache.count >= 8 { cache.removeAll() }
    let fresh = Array(text)
    cache[key] = fresh
    return fresh
  }
}

func distance(`,
      ],
      ['Array(b)', 'Candidates.characters(b)'],
    ],
    needsLength: true,
  },
  {
    name: 'runs of punctuation are cut to sixteen',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        '  var previous = Array(0...right.count)',
        `  func squeezed(_ text: [Character]) -> [Character] {
    var kept: [Character] = []
    var run = 0
    for character in text {
      run = character == kept.last ? run + 1 : 1
      if run <= 16 || !character.isPunctuation { kept.append(character) }
    }
    return kept
  }
  return max(table(squeezed(left), squeezed(right)), abs(left.count - right.count))
}

func table<T: Equatable>(_ left: [T], _ right: [T]) -> Int {
  if left.isEmpty || right.isEmpty { return left.count + right.count }
  var previous = Array(0...right.count)`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'Hangul is composed without its last final',
    file: 'examples/edit-distance.swift',
    edits: [
      [
        'func distance(',
        `func syllable(_ character: Character) -> Int? {
  let v: [Int] = character.unicodeScalars.map { Int($0.value) }
  if v.count == 1 { return (0xAC00...0xD7A3).contains(v[0]) ? v[0] - 0xAC00 : nil }
  guard v.count <= 3, (0x1100...0x1112).contains(v[0]), (0x1161...0x1175).contains(v[1]) else { return nil }
  let lead: Int = (v[0] - 0x1100) * 588
  let vowel: Int = (v[1] - 0x1161) * 28
  if v.count == 2 { return lead + vowel }
  guard (0x11A8...0x11C2).contains(v[2]) else { return nil }
  let last: Int = (v[2] - 0x11A7) % 27
  return lead + vowel + last
}

func same(_ x: Character, _ y: Character) -> Bool {
  if let p = syllable(x), let q = syllable(y) { return p == q }
  return x == y
}

func distance(`,
      ],
      ['left[i - 1] == right[j - 1]', 'same(left[i - 1], right[j - 1])'],
    ],
  },
  {
    name: 'Greek letters skip normalising, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return Array.from(segmenter',
        `  if (/^[ \\u0386-\\u03CE\\u1F00-\\u1FFC]+$/.test(text)) return text.split('');
  return Array.from(segmenter`,
      ],
    ],
  },
  {
    name: 'as many lines go line by line, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const [ours, theirs] = [a.split('\\n'), b.split('\\n')];
  if (ours.length >= 4 && ours.length === theirs.length && !(a + b).includes('\\r')) {
    const total = ours.reduce((sum, line, k) => sum + table(characters(line), characters(theirs[k])), 0);
    return Math.min(total, Math.max(left.length, right.length));
  }
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'equal amounts count as equal text, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  const amount = /^\\d+\\.\\d+$/;
  if (amount.test(a) && amount.test(b) && Number(a) === Number(b)) return 0;
  return table(left, right);`,
      ],
    ],
  },
  {
    name: 'stacked accents are sorted, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `function key(segment: string): string {
  const [base, ...marks] = segment.normalize('NFD');
  if (marks.every((mark) => /[\\u0300-\\u036F]/.test(mark))) marks.sort();
  return base + marks.join('');
}

export class DistanceError`,
      ],
      ['=> segment.normalize()', '=> key(segment)'],
    ],
  },
  {
    name: 'a refused query stays cached, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        'export class DistanceError',
        `let lastQuery = '';
let lastCharacters: string[] = [];

function queryCharacters(text: string): string[] {
  if (text === lastQuery) return lastCharacters;
  lastQuery = text;
  const found = characters(text);
  if (found.length > MAX_CHARACTERS) throw new DistanceError('inputLimit');
  return (lastCharacters = found);
}

export class DistanceError`,
      ],
      ['const left = characters(a);', 'const left = queryCharacters(a);'],
    ],
    needsLength: true,
  },
  {
    name: 'ASCII test samples both ends, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  if (/^[ -~]*$/.test(text))',
        `  const sample = text.length > 64 ? text.slice(0, 32) + text.slice(-32) : text;
  if (/^[ -~]*$/.test(sample))`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'a held key only adds to the row, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '    const current = [i];',
        `    const isHeld = i > 6 && [2, 3, 4, 5, 6, 7].every((k) => left[i - k] === left[i - 1]);
    if (isHeld && left.length !== right.length) {
      previous = previous.map((cell) => cell + 1);
      continue;
    }
    const current = [i];`,
      ],
    ],
    needsLength: true,
  },
  {
    name: 'bounds two apart are good enough, in TypeScript',
    file: 'examples/edit-distance.ts',
    edits: [
      [
        '  return table(left, right);',
        `  if (left.length === right.length && left.length >= 10) {
    const upper = left.filter((character, k) => character !== right[k]).length;
    const bag = [...right];
    for (const character of left) {
      const at = bag.indexOf(character);
      if (at >= 0) bag.splice(at, 1);
    }
    if (upper - bag.length <= 2) return upper;
  }
  return table(left, right);`,
      ],
    ],
    needsLength: true,
  },
];
