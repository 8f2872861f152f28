import EditDistance
import XCTest

final class DistanceLimitsTests: XCTestCase {
  private let limits = DistanceLimits(bytes: 9, characters: 4, cells: 6)

  func testEachLimitAllowsItsOwnValueAndNoMore() throws {
    let nineBytes = "\u{6784}\u{5EFA}\u{4EF6}"
    XCTAssertEqual(try distance(nineBytes, "", limits: limits), 3)
    assertThrows(.inputLimit, try distance("", nineBytes + "a", limits: limits))
    XCTAssertEqual(try distance("", "abcd", limits: limits), 4)
    assertThrows(.inputLimit, try distance("abcde", "", limits: limits))
    XCTAssertEqual(try distance("abc", "ab", limits: limits), 1)
    assertThrows(.workLimit, try distance("abcd", "ab", limits: limits))
  }

  func testCellsCanBeChangedLater() throws {
    var changed = limits
    changed.cells += 2
    XCTAssertEqual(changed, DistanceLimits(bytes: 9, characters: 4, cells: 8))
    var budget = ampleBudget
    budget.cells -= 1
    XCTAssertEqual(budget, SearchIndex.Budget(candidates: .max, cells: .max - 1))
  }

  func testLimitsComeBeforeEveryShortcut() {
    assertThrows(.inputLimit, try distance("abcde", "abcde", limits: limits))
    assertThrows(.workLimit, try distance("abc", "abc", limits: limits))
    assertThrows(.workLimit, try distance("abcd", "ab", atMost: 0, limits: limits))
  }

  func testTheShortFormsUseTheContractsLimits() throws {
    let longest = min(DistanceLimits().bytes, DistanceLimits().characters)
    try XCTSkipIf(longest > 100_000_000, "The contract allows any text that a test could make")
    let tooLong = String(repeating: "a", count: longest + 1)
    let short: (String, String) throws -> Int = distance(_:_:)
    assertThrows(.inputLimit, try short(tooLong, ""))
    assertThrows(.inputLimit, try distance(tooLong, "", atMost: 1))
    assertThrows(.inputLimit, try distance(tooLong, "", metric: .osa))
    assertThrows(.inputLimit, try tooLong.editDistance(to: ""))
    assertThrows(.inputLimit, try preprocess(tooLong))
  }

  func testABadOptionIsNamedBeforeAnyLimitIsChecked() {
    let tooLong = "abcdefghijklm"
    let index = SearchIndex([tooLong], limits: limits)
    let calls: [String: () throws -> Any?] = [
      "limits.bytes must be at least 0, but it is -1": {
        try distance(tooLong, "", limits: DistanceLimits(bytes: -1))
      },
      "limits.characters must be at least 0, but it is -2": {
        try preprocess(tooLong, limits: DistanceLimits(bytes: 0, characters: -2))
      },
      "limits.cells must be at least 0, but it is -3": {
        try SearchIndex(["a"], limits: DistanceLimits(cells: -3)).suggest("")
      },
      "atMost must be at least 0, but it is -1": {
        try distance(tooLong, "", atMost: -1, limits: self.limits)
      },
      "maxDistance must be at least 0, but it is -1": { try index.suggest(tooLong, maxDistance: -1) },
      "limit must be at least 1, but it is 0": { try index.suggest("", limit: 0) },
      "budget.candidates must be at least 0, but it is -1": {
        try index.suggest("a", budget: SearchIndex.Budget(candidates: -1))
      },
      "budget.cells must be at least 0, but it is -1": {
        try index.suggest("a", budget: SearchIndex.Budget(cells: -1))
      },
    ]
    for (message, call) in calls {
      XCTAssertThrowsError(try call(), message) { XCTAssertEqual(($0 as? OptionError)?.description, message) }
    }
  }
}
