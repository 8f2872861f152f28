/// Notes which cases run each branch of the team's code, from the compiler's profile counters.
///
/// An `else` has no counter of its own. It shows as a counter that rose by less than the one before it,
/// so each counter stands for two branches.
struct Branches {
  private static var mostCases: Int { 16 }
  private static var pageSize: Int { 256 }

  private let counters: UnsafeBufferPointer<UInt64>
  private var before: [UInt64]
  /// An app has many counters, and a call runs few. Only the pages that have ever counted are read for each case.
  private var pages: [Range<Int>] = []
  private var cases: [[Int]]
  private var count = 0

  init(counters: UnsafeBufferPointer<UInt64>) {
    self.counters = counters
    before = Array(counters)
    cases = Array(repeating: [], count: 2 * counters.count)
    pages = allPages
  }

  mutating func endCase() {
    for page in pages {
      var previousRise: UInt64 = 0
      for counter in page {
        let rise = counters[counter] &- before[counter]
        before[counter] = counters[counter]
        if rise > 0 { note(2 * counter) }
        if rise < previousRise { note(2 * counter + 1) }
        previousRise = rise
      }
    }
    count += 1
  }

  /// The answer to `branches`, as docs/protocol.md has it.
  mutating func take() -> String {
    var entries: [String] = []
    for branch in pages.flatMap({ 2 * $0.lowerBound..<2 * $0.upperBound }) where !cases[branch].isEmpty {
      entries.append("\"\(branch)\":\(cases[branch])")
      cases[branch].removeAll(keepingCapacity: true)
    }
    pages = allPages.filter { page in counters[page].contains { $0 > 0 } }
    before = Array(counters)
    defer { count = 0 }
    return "{\"cases\":\(count),\"branches\":{\(entries.joined(separator: ","))}}"
  }

  private var allPages: [Range<Int>] {
    stride(from: 0, to: counters.count, by: Self.pageSize).map {
      $0..<min($0 + Self.pageSize, counters.count)
    }
  }

  private mutating func note(_ branch: Int) {
    if cases[branch].count < Self.mostCases { cases[branch].append(count) }
  }
}
