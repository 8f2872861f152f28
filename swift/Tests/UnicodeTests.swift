import EditDistance
import XCTest

/// Unicode's own test files share nothing with the library's tables.
final class UnicodeTests: XCTestCase {
  func testSplitsAsEveryLineOfGraphemeBreakTest() throws {
    let records = try unicodeRecords("GraphemeBreakTest.txt")
    XCTAssertGreaterThan(records.count, 700)
    for record in records {
      let expected = record[0].split(separator: "\u{F7}").map { text(hex: $0) }.filter { !$0.isEmpty }
      let whole = text(hex: record[0])
      XCTAssertEqual(graphemes(whole).map(scalars), expected.map(scalars), record[0])
      XCTAssertEqual(try distance(whole, "", limits: unlimited), characters(of: whole).count, record[0])
    }
  }

  func testCountsEveryEmojiAsOneCharacter() throws {
    let records = try unicodeRecords("emoji-test.txt")
    XCTAssertGreaterThan(records.count, 5000)
    for record in records {
      let emoji = text(hex: record[0])
      XCTAssertEqual(graphemes(emoji).count, 1, record[0])
      XCTAssertEqual(try distance(emoji, "", limits: unlimited), characters(of: emoji).count, record[0])
    }
  }

  func testNormalizesAndComparesAsEveryLineOfNormalizationTest() throws {
    let records = try unicodeRecords("NormalizationTest.txt").filter { $0.count >= 5 }
    XCTAssertGreaterThan(records.count, 20_000)
    for record in records {
      let forms = record.prefix(5).map { text(hex: $0) }
      // The first three columns are equivalent, and so are the last two.
      for (column, composed) in [(0, 1), (1, 1), (2, 1), (3, 3), (4, 3)] {
        XCTAssertEqual(try normalized(forms[column]), scalars(forms[composed]), record[0])
      }
      for (a, b) in [(0, 1), (0, 2), (3, 4)] {
        let isSame = countsGraphemes || scalars(forms[a]) == scalars(forms[b])
        XCTAssertEqual(try distance(forms[a], forms[b], limits: unlimited) == 0, isSame, record[0])
      }
      let isOnlyCompatible = scalars(forms[1]) != scalars(forms[3])
      XCTAssertEqual(
        try distance(forms[countsGraphemes ? 0 : 1], forms[3], limits: unlimited) > 0, isOnlyCompatible,
        record[0])
    }
  }

  func testLeavesAloneEveryScalarThatNormalizationTestDoesNotList() throws {
    let sources = try unicodeRecords("NormalizationTest.txt").map { scalars(text(hex: $0[0])) }
    let listed = Set(sources.filter { $0.count == 1 }.joined())
    let rest = (0..<0x11_0000 as Range<UInt32>).filter { Unicode.Scalar($0) != nil && !listed.contains($0) }
    // One text of them all is much quicker than a call for each. A line feed composes with nothing.
    let all: [UInt32] = rest.flatMap { [$0, 0x0A] }
    XCTAssertTrue(try normalized(text(all)) == all)
  }

  func testFoldsCaseAsEveryFullMappingOfCaseFolding() throws {
    let records = try unicodeRecords("CaseFolding.txt").filter { [" C", " F"].contains($0[1]) }
    XCTAssertGreaterThan(records.count, 1500)
    let caseOnly = PreprocessingSteps(foldWidth: false, removeAccents: false, foldVariants: false)
    for record in records {
      XCTAssertEqual(
        try normalized(text(hex: record[0]), caseOnly), try normalized(text(hex: record[2])), record[0])
    }
  }
}
