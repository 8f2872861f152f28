import EditDistance
import XCTest

final class DistanceTests: XCTestCase {
  /// Characters that never merge with a neighbour, each in its equivalent spellings.
  private let alphabets: [[[String]]] = [
    [["a"], ["b"]],
    (0x20...0x7F).map { [text([$0])] },
    (0x4E00...0x4FFF).map { [text([$0])] },
    [
      ["e"], ["\u{E9}", "e\u{301}"], ["\u{1EC7}", "e\u{323}\u{302}", "\u{EA}\u{323}"], ["\r\n"], ["\0"],
      ["\u{D55C}", "\u{1112}\u{1161}\u{11AB}", "\u{D558}\u{11AB}"], ["\u{C5}", "\u{212B}"],
      ["\u{1F468}\u{200D}\u{1F469}"], ["\u{1F468}"], ["q\u{305}\u{316}", "q\u{316}\u{305}"],
    ],
  ]

  func testAgreesWithAFullMatrixAroundEveryWordEdge() throws {
    var random = SeededGenerator(state: 1)
    let lengths = [0, 1, 2, 7, 33, 63, 64, 65, 127, 128, 129, 193]
    for alphabet in alphabets {
      for (m, n) in lengths.flatMap({ m in lengths.map { (m, $0) } }) {
        let letters = Array(alphabet.indices)
        try check(random.list(of: letters, count: m), random.list(of: letters, count: n), alphabet, &random)
      }
    }
  }

  func testAgreesWithAFullMatrixOnShortWords() throws {
    var random = SeededGenerator(state: 6)
    let alphabet = [["a"], ["\u{E9}", "\u{E9}", "e\u{301}"], ["\u{3A9}", "\u{2126}"], ["\u{6784}"]]
    for _ in 0..<2000 {
      let a = random.list(of: [0, 0, 1, 2, 3], count: random.number(0...10))
      let b = random.list(of: [0, 0, 1, 2, 3], count: random.number(0...10))
      try check(a, b, alphabet, &random)
    }
  }

  func testAgreesWithAFullMatrixOnLongTextsThatAreNear() throws {
    var random = SeededGenerator(state: 2)
    for _ in 0..<150 {
      let alphabet = random.pick(alphabets)
      let a = random.list(of: Array(alphabet.indices), count: random.number(60...200))
      var b = a
      // Edits at the ends too, so that the best path runs along the edge of the band.
      for _ in 0..<random.number(1...4) {
        let start = random.pick([0, b.count - 6, random.number(0...b.count - 6)])
        let inserted = random.list(of: Array(alphabet.indices), count: random.pick([0, 0, 1, 6]))
        b.replaceSubrange(start..<start + random.pick([0, 1, 6]), with: inserted)
      }
      for _ in 0..<random.number(0...3) {
        let first = random.number(0...b.count - 2)
        b.swapAt(first, first + 1)
      }
      try check(a, b, alphabet, &random)
    }
  }

  /// The ends differ, so nothing is trimmed, and the swap meets each edge between strips and of the band.
  func testCountsASwapOnceAtEveryRow() throws {
    let letters = (0..<131).map { UInt32(0x4E00 + $0) }
    for first in 0..<letters.count - 1 {
      var swapped = letters
      swapped.swapAt(first, first + 1)
      for (a, b, expected) in [
        ("x\(text(letters))x", "y\(text(swapped))y", 3), ("xx\(text(letters))", "\(text(swapped))yy", 5),
        ("\(text(letters))xx", "yy\(text(swapped))", 5), ("\(text(letters))", "y\(text(swapped))y", 3),
      ] {
        XCTAssertEqual(try distance(a, b, atMost: expected, metric: .osa, limits: unlimited), expected)
        XCTAssertNil(try distance(a, b, atMost: expected - 1, metric: .osa, limits: unlimited))
      }
    }
  }

  func testDoesNotEditASwappedPairAgain() throws {
    XCTAssertEqual(try distance("CA", "AC", metric: .osa, limits: unlimited), 1)
    XCTAssertEqual(try distance("CA", "ABC", metric: .osa, limits: unlimited), 3)
  }

  func testUsesTheContractsMetricUnlessOneIsGiven() throws {
    let expected = contractMetric == .osa ? 1 : 2
    XCTAssertEqual(try distance("ab", "ba", limits: unlimited), expected)
    XCTAssertEqual(try distance("ab", "ba", atMost: 2, limits: unlimited), expected)
    XCTAssertEqual(try "ab".editDistance(to: "ba", limits: unlimited), expected)
  }

  func testFindsWhatIsNotPlainASCIIAtEveryOffset() throws {
    for before in 0...20 {
      for after in 0...20 {
        for (character, count) in [("\r\n", countsGraphemes ? 1 : 2), ("\u{E9}", 1)] {
          let text = String(repeating: "a", count: before) + character + String(repeating: "a", count: after)
          XCTAssertEqual(try distance(text, "", limits: unlimited), before + count + after)
        }
      }
    }
  }

  func testTellsApartAHundredThousandDifferentCharacters() throws {
    try skipUnlessGraphemesAreCounted()
    let bases: Range<UInt32> = 0x4E00..<0x4E00 + 1000
    let many = text(bases.flatMap { base in (0xE0100..<0xE0100 + 100).flatMap { [base, $0] } })
    let count = bases.count * 100
    XCTAssertEqual(try distance(many, "\u{5000}\u{E0105}", limits: unlimited), count - 1)
    XCTAssertEqual(try distance(many, "\u{5000}\u{E01EF}", limits: unlimited), count)
  }

  func testOrdersThousandsOfMarksButKeepsTheOrderWithinAClass() throws {
    try skipUnlessGraphemesAreCounted()
    let mixed = String(repeating: "\u{301}\u{323}", count: 4000)
    let ordered = "a" + String(repeating: "\u{323}", count: 4000) + String(repeating: "\u{301}", count: 4000)
    XCTAssertEqual(try distance("a" + mixed, ordered, limits: unlimited), 0)
    XCTAssertEqual(try distance("a\(mixed)\u{300}", "a\u{300}\(mixed)", limits: unlimited), 1)
  }

  func testHasRoomForTheScalarsThatGrowMost() throws {
    for scalar in ["\u{390}", "\u{344}", "\u{1F82}", "\u{FB2C}", "\u{1D160}", "\u{FB03}"] {
      let long = String(repeating: scalar, count: 300)
      if countsGraphemes { XCTAssertEqual(try distance(long, text(normalized(long)), limits: unlimited), 0) }
      XCTAssertGreaterThanOrEqual(
        try normalized(long, PreprocessingSteps(removeAccents: false, foldVariants: false)).count, 300)
    }
  }

  private func check(_ a: [Int], _ b: [Int], _ alphabet: [[String]], _ random: inout SeededGenerator) throws {
    let left = a.map { random.pick(alphabet[$0]) }.joined()
    let right = b.map { random.pick(alphabet[$0]) }.joined()
    for metric in [EditMetric.levenshtein, .osa] {
      let expected =
        countsGraphemes
        ? plainDistance(a, b, metric) : plainDistance(characters(of: left), characters(of: right), metric)
      let pair = "\(metric) \([left, right])"
      XCTAssertEqual(try distance(left, right, metric: metric, limits: unlimited), expected, pair)
      XCTAssertEqual(try right.editDistance(to: left, metric: metric, limits: unlimited), expected, pair)
      for maximum in [0, expected / 2, expected - 1, expected, expected + 1, .max] where maximum >= 0 {
        let found = try distance(left, right, atMost: maximum, metric: metric, limits: unlimited)
        XCTAssertEqual(found, expected <= maximum ? expected : nil, "\(pair) at most \(maximum)")
      }
    }
  }
}
