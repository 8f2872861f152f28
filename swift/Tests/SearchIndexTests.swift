import EditDistance
import XCTest

final class SearchIndexTests: XCTestCase {
  func testEqualsAScanOfEveryCandidate() throws {
    var random = SeededGenerator(state: 4)
    let letters = ["a", "A", "b", "c", "!", "\u{E9}", "e\u{301}", "\u{DF}", "\u{6784}", "\u{1F600}"]
    let categories = [nil, nil, "", "\u{E9}", "e\u{301}", "\u{C9}"]
    var statuses: Set<SearchIndex.Status> = []
    for _ in 0..<300 {
      let alphabet = Array(letters.prefix(random.number(2...letters.count)))
      let longest = random.pick([2, 4, 8])
      let candidates = (0..<random.pick([0, 3, 40, 400])).map { _ in
        let text = random.list(of: alphabet, count: random.number(0...longest)).joined()
        return SearchIndex.Candidate(text, category: random.pick(categories))
      }
      let plain = PlainSearch(
        candidates: candidates,
        limits: random.pick([unlimited, unlimited, DistanceLimits(bytes: 10, characters: 6, cells: 12)]),
        query: random.list(of: alphabet, count: random.number(1...longest)).joined(),
        maxDistance: random.pick([nil, nil, 0, 1, 2, 3, .max]), limit: random.pick([1, 2, 10, .max]),
        category: random.pick(categories + [nil, nil, "unknown"]),
        budget: SearchIndex.Budget(
          candidates: random.pick([.max, .max, 0, 70]), cells: random.pick([.max, 300])))

      let found = try SearchIndex(candidates, limits: plain.limits).suggest(
        plain.query, maxDistance: plain.maxDistance, limit: plain.limit, category: plain.category,
        budget: plain.budget)
      let expected = try plain.answer()
      XCTAssertEqual(found.matches.map { [$0.position, $0.distance] }, expected.matches, "\(plain)")
      XCTAssertEqual(
        found.matches.map { scalars($0.text) }, expected.matches.map { scalars(candidates[$0[0]].text) })
      let notComputed = Dictionary(uniqueKeysWithValues: found.notComputed.map { ($0.reason, $0.positions) })
      XCTAssertEqual(notComputed, expected.notComputed, "\(plain)")
      if ![.queryRefused, .emptyQuery].contains(found.status) {
        XCTAssertEqual(found.status, notComputed.isEmpty ? .complete : .partial)
      }
      statuses.insert(found.status)
    }
    XCTAssertEqual(statuses.subtracting([.emptyQuery]), [.complete, .partial, .queryRefused])
  }

  func testTheEmptyQueryHasNoSuggestionsAndSaysSo() throws {
    let found = try SearchIndex(["", "a"]).suggest("")
    XCTAssertEqual(found.status, .emptyQuery)
    XCTAssertEqual(found.matches.count, 0)
  }

  func testAnEmptyListNeedsNoType() throws {
    XCTAssertEqual(try SearchIndex([], limits: unlimited).suggest("a").status, .complete)
  }
}
