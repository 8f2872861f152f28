extension EditParity {
  /// Which candidates a request may compute, under the limits and its budget.
  struct Plan {
    /// The lengths to search. Those nearest to the query's come first, since the best matches tend to be there.
    private(set) var lengths: [Int] = []
    /// The position at which the budget runs out.
    private(set) var end = Int.max
    private(set) var notComputed: [SearchIndex.NotComputed] = []

    init(
      _ catalog: Catalog, queryLength: Int, maxDistance: Int, budget: SearchIndex.Budget,
      isWanted: (Int) -> Bool
    ) {
      var (unspent, isAllAffordable) = (budget, true)
      for gap in 0...min(maxDistance, max(queryLength, catalog.shelves.count)) {
        for length in gap == 0 ? [queryLength] : [queryLength - gap, queryLength + gap]
        where catalog.shelves.indices.contains(length) {
          let count = catalog.shelves[length].positions.count
          if catalog.limits.allowsWork(queryLength, length) {
            lengths.append(length)
            if !unspent.spend(on: count, ofLength: length, queryLength: queryLength) {
              isAllAffordable = false
            }
          } else if count > 0 {
            isAllAffordable = false
          }
        }
      }
      report(.inputLimit, catalog.refused.filter(isWanted))
      if isAllAffordable { return }

      // Only now does the order of the candidates matter.
      var (overWorkLimit, overBudget): ([Int], [Int]) = ([], [])
      unspent = budget
      for position in catalog.entries.indices where isWanted(position) {
        let length = catalog.entries[position].length
        guard length >= 0, abs(length - queryLength) <= maxDistance else { continue }
        if !catalog.limits.allowsWork(queryLength, length) {
          overWorkLimit.append(position)
        } else if !overBudget.isEmpty || !unspent.spend(on: 1, ofLength: length, queryLength: queryLength) {
          overBudget.append(position)
        }
      }
      end = overBudget.first ?? end
      report(.workLimit, overWorkLimit)
      report(.budget, overBudget)
    }

    private mutating func report(_ reason: SearchIndex.Reason, _ positions: [Int]) {
      if !positions.isEmpty {
        notComputed.append(SearchIndex.NotComputed(reason: reason, positions: positions))
      }
    }
  }
}
