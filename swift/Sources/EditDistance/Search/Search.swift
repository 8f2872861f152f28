extension EditParity {
  /// One request. What is not computed follows from lengths alone, so pruning cannot change it.
  struct Search {
    private let catalog: Catalog
    /// The number of the wanted category, or -1 if no candidate has it.
    private let category: Int?

    init(_ catalog: Catalog, category: String?) {
      self.catalog = catalog
      self.category = category.map { catalog.categories[canonicalSpelling(of: $0)] ?? -1 }
    }

    func run(
      _ original: String, maxDistance: Int?, limit: Int, budget: SearchIndex.Budget
    ) throws -> SearchIndex.Suggestions {
      guard let folded = try? fold(original, steps: catalog.steps, limits: catalog.limits) else {
        return abandon(.queryRefused, .queryRefused)
      }
      if folded.isEmpty { return SearchIndex.Suggestions(status: .emptyQuery, matches: [], notComputed: []) }
      let query = Query(
        text: Array(folded.utf8), sketch: withBytes(of: folded, Sketch.init),
        spelling: canonicalSpelling(of: original))
      let maxDistance = maxDistance ?? query.defaultDistance
      let plan = Plan(
        catalog, queryLength: query.sketch.length, maxDistance: maxDistance, budget: budget,
        isWanted: isWanted)

      var ranking = Ranking(maxDistance: maxDistance, limit: limit)
      for length in plan.lengths {
        try scan(length: length, before: plan.end, for: query, into: &ranking)
      }
      if isCancelled { return abandon(.cancelled, .cancelled) }

      let matches = ranking.best().map {
        SearchIndex.Match(
          text: catalog.entries[$0.position].original, position: $0.position, distance: $0.distance)
      }
      let status: SearchIndex.Status = plan.notComputed.isEmpty ? .complete : .partial
      return SearchIndex.Suggestions(status: status, matches: matches, notComputed: plan.notComputed)
    }

    private struct Query {
      let text: [UInt8]
      let sketch: Sketch
      /// Of the text before folding.
      let spelling: [UInt8]

      var defaultDistance: Int {
        min(Contract.maxDistance, Contract.charactersPerTypo.map { sketch.length / $0 } ?? .max)
      }
    }

    private func scan(length: Int, before end: Int, for query: Query, into ranking: inout Ranking) throws {
      let shelf = catalog.shelves[length]
      // Each character that a candidate has beyond the query's count is an edit in itself.
      let surplus = max(length - query.sketch.length, 0)
      for block in shelf.blocks {
        let bound = ranking.bound(from: shelf.positions[block * 64])
        if abs(length - query.sketch.length) > bound { return }
        for member in shelf.members(of: block, having: query.sketch.features, slack: bound - surplus) {
          let index = block * 64 + member
          let position = shelf.positions[index]
          if position >= end || isCancelled { return }
          guard isWanted(position) else { continue }
          let distance = try query.text.withUnsafeBufferPointer {
            try shelf.distance(from: $0, to: index, bound: bound, limits: catalog.limits)
          }
          guard distance <= bound else { continue }
          let isExact =
            distance == 0 && canonicalSpelling(of: catalog.entries[position].original) == query.spelling
          ranking.add(Ranking.Rank(tier: isExact ? -1 : distance, position: position))
        }
      }
    }

    // Named by module, since many an app has a `Task` of its own.
    private var isCancelled: Bool { _Concurrency.Task.isCancelled }

    private func isWanted(_ position: Int) -> Bool {
      category == nil || catalog.entries[position].category == category
    }

    private func abandon(_ status: SearchIndex.Status, _ reason: SearchIndex.Reason)
      -> SearchIndex.Suggestions
    {
      let all = SearchIndex.NotComputed(reason: reason, positions: catalog.entries.indices.filter(isWanted))
      return SearchIndex.Suggestions(
        status: status, matches: [], notComputed: all.positions.isEmpty ? [] : [all])
    }
  }
}
