import EditDistance
import XCTest

/// Which marks are accents is the contract's to say, so the fixtures check that.
final class PreprocessTests: XCTestCase {
  func testEachStepCanBeSwitchedAlone() throws {
    let original = "\u{FF21}\u{DF}"
    for (foldWidth, foldCase, expected) in [
      (false, false, original), (true, false, "A\u{DF}"), (false, true, "\u{FF41}ss"), (true, true, "ass"),
    ] {
      let steps = PreprocessingSteps(foldWidth: foldWidth, foldCase: foldCase, removeAccents: false)
      let result = try preprocess(original, steps: steps, limits: unlimited)
      XCTAssertEqual(scalars(result.text), scalars(expected))
      XCTAssertEqual(scalars(result.original), scalars(original))
    }
  }

  func testASCIIComesOutAsItDoesBesideOtherText() throws {
    for scalar: UInt32 in 0..<0x80 {
      for steps in [noSteps, PreprocessingSteps()] {
        XCTAssertEqual(
          try normalized(text([scalar]), steps) + [0x6784], try normalized(text([scalar, 0x6784]), steps))
      }
    }
  }

  func testIsIdempotentAndGivesEquivalentTextsOneResult() throws {
    var random = SeededGenerator(state: 3)
    let pool: [UInt32] = [
      0x41, 0x65, 0xDF, 0x130, 0x300, 0x301, 0x308, 0x323, 0x345, 0x391, 0x415, 0x433, 0x915, 0x93C, 0x1100,
      0x1161, 0x11A8, 0x1F82, 0x3099, 0xFB03, 0xFF21, 0xFF76, 0xFF9E,
    ]
    for _ in 0..<3000 {
      let original = text(random.list(of: pool, count: random.number(1...6)))
      let result = try normalized(original, PreprocessingSteps())
      XCTAssertEqual(try normalized(text(result), PreprocessingSteps()), result, "\(scalars(original))")
      XCTAssertEqual(
        try normalized(text(normalized(original)), PreprocessingSteps()), result, "\(scalars(original))")
    }
  }

  func testLimitsApplyBeforeAndAfter() throws {
    let limits = DistanceLimits(bytes: 5, characters: 2)
    XCTAssertEqual(try preprocess("\u{DF}", limits: limits).text, "ss")
    assertThrows(.inputLimit, try preprocess("\u{FB03}", limits: limits))
    assertThrows(.inputLimit, try preprocess("\u{FF21}\u{FF21}", limits: limits))
  }
}
