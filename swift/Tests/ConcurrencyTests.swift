import Dispatch
import EditDistance
import XCTest

final class ConcurrencyTests: XCTestCase {
  func testManyThreadsGetTheAnswersOfOne() throws {
    var random = SeededGenerator(state: 5)
    let letters = ["a", "B", "\u{E9}", "e\u{301}", "\u{D55C}", "\u{FF21}"]
    let words = (0..<200).map { _ in random.list(of: letters, count: random.number(1...8)).joined() }
    let index = SearchIndex(words, limits: unlimited)
    let answers: @Sendable () throws -> [Int] = {
      try words.flatMap { word in
        let found = try index.suggest(word, maxDistance: 1, limit: 3, budget: ampleBudget)
        return try found.matches.map(\.position) + [distance(word, words[0], limits: unlimited)]
      }
    }
    let expected = try answers()
    DispatchQueue.concurrentPerform(iterations: 8) { _ in XCTAssertEqual(try? answers(), expected) }
  }

  func testACancelledSearchReportsItsWholeCategoryAsNotComputed() async throws {
    let candidates = ["x", "y", "x"].map { SearchIndex.Candidate("far from the query", category: $0) }
    let index = SearchIndex(candidates, limits: unlimited)
    let found = try await Task {
      withUnsafeCurrentTask { $0?.cancel() }
      return try index.suggest("a", maxDistance: 0, category: "x")
    }.value
    XCTAssertEqual(found.status, .cancelled)
    XCTAssertEqual(found.notComputed.map(\.reason), [.cancelled])
    XCTAssertEqual(found.notComputed.map(\.positions), [[0, 2]])
  }

  /// Left to finish, this search would take two billion steps of the kernel: many minutes, in a debug build.
  func testCancellingStopsALongSearchEarly() async throws {
    let index = SearchIndex(repeatElement("xy", count: 50_000), limits: unlimited)
    let query = String(repeating: "a", count: 40_000)
    let search = Task { try index.suggest(query, maxDistance: .max, limit: .max, budget: ampleBudget) }
    try await Task.sleep(nanoseconds: 500_000_000)
    search.cancel()
    let found = try await search.value
    XCTAssertEqual(found.status, .cancelled)
    XCTAssertEqual(found.matches.count, 0)
    XCTAssertEqual(found.notComputed.map(\.positions.count), [50_000])
  }
}
