import EditDistance

/// A request, and its answer by looking at every candidate in turn.
struct PlainSearch {
  var candidates: [SearchIndex.Candidate]
  var limits: DistanceLimits
  var query: String
  var maxDistance: Int?
  var limit: Int
  var category: String?
  var budget: SearchIndex.Budget

  func answer() throws -> (matches: [[Int]], notComputed: [SearchIndex.Reason: [Int]]) {
    var ranks: [[Int]] = []
    var notComputed: [SearchIndex.Reason: [Int]] = [:]
    var spent = (candidates: 0, cells: 0)
    let typed = folded(query)
    if typed?.isEmpty == true { return ([], [:]) }
    let maxDistance = maxDistance ?? defaultDistance(forCharacters: typed?.count ?? 0)
    for (position, candidate) in candidates.enumerated() where try isWanted(candidate) {
      guard let typed, let other = folded(candidate.text) else {
        notComputed[typed == nil ? .queryRefused : .inputLimit, default: []].append(position)
        continue
      }
      guard abs(typed.count - other.count) <= maxDistance else { continue }
      guard typed.count * other.count <= limits.cells else {
        notComputed[.workLimit, default: []].append(position)
        continue
      }
      spent = (spent.candidates + 1, spent.cells + typed.count * other.count)
      guard spent.candidates <= budget.candidates, spent.cells <= budget.cells else {
        notComputed[.budget, default: []].append(position)
        continue
      }
      let isExact = try normalized(candidate.text) == normalized(query)
      ranks.append([plainDistance(typed, other, searchMetric), isExact ? 0 : 1, position])
    }
    let best = ranks.filter { $0[0] <= maxDistance }.sorted { $0.lexicographicallyPrecedes($1) }
    return (best.prefix(limit).map { [$0[2], $0[0]] }, notComputed)
  }

  private func isWanted(_ candidate: SearchIndex.Candidate) throws -> Bool {
    guard let category else { return true }
    return try candidate.category.map { try normalized($0) } == normalized(category)
  }

  private func folded(_ text: String) -> [[UInt32]]? {
    (try? preprocess(text, limits: limits)).map { characters(of: $0.text) }
  }
}
