import EditDistance
import XCTest

/// Which marks are accents, and what is replaced, is the contract's to say, so the fixtures check that.
final class PreprocessTests: XCTestCase {
  func testEachStepCanBeSwitchedAlone() throws {
    let original = "\u{FF21}\u{DF}"
    for (foldWidth, foldCase, expected) in [
      (false, false, original), (true, false, "A\u{DF}"), (false, true, "\u{FF41}ss"), (true, true, "ass"),
    ] {
      let steps = PreprocessingSteps(
        foldWidth: foldWidth, foldCase: foldCase, removeAccents: false, foldVariants: false)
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
      0x1161, 0x11A8, 0x1F82, 0x3099, 0xFB03, 0xFF21, 0xFF76, 0xFF9E, 0xAD, 0xF8, 0x34F, 0x64E, 0x200D,
      0x30AB, 0xFE0F, 0x2764, 0x1F1E9, 0x1F3FB,
    ]
    for _ in 0..<3000 {
      let original = text(random.list(of: pool, count: random.number(1...6)))
      let result = try normalized(original, PreprocessingSteps())
      XCTAssertEqual(try normalized(text(result), PreprocessingSteps()), result, "\(scalars(original))")
      XCTAssertEqual(
        try normalized(text(normalized(original)), PreprocessingSteps()), result, "\(scalars(original))")
    }
  }

  func testLeavesEmojiWholeAndApart() throws {
    for emoji in [
      "\u{1F468}\u{200D}\u{1F469}", "\u{1F3F3}\u{FE0F}\u{200D}\u{1F308}", "\u{1F1E9}\u{200B}\u{1F1EA}",
      "\u{1F44D}\u{AD}\u{1F3FB}", "\u{1F468}\u{200D}\u{200B}\u{1F469}",
    ] {
      func parts(_ text: String) -> [[UInt32]] {
        graphemes(text).map { scalars($0).filter { $0 > 0xFFFF } }.filter { !$0.isEmpty }
      }
      XCTAssertEqual(parts(try preprocess(emoji, limits: unlimited).text), parts(emoji))
    }
  }

  func testLimitsApplyBeforeAndAfter() throws {
    let limits = DistanceLimits(bytes: 5, characters: 2)
    let steps = PreprocessingSteps(foldVariants: false)
    XCTAssertEqual(try preprocess("\u{DF}", steps: steps, limits: limits).text, "ss")
    assertThrows(.inputLimit, try preprocess("\u{FB03}", steps: steps, limits: limits))
    assertThrows(.inputLimit, try preprocess("\u{FF21}\u{FF21}", limits: limits))
  }
}
