extension EditParity {
  /// The best matches so far, which may be added in any order.
  struct Ranking {
    struct Rank {
      /// The distance, or -1 for a candidate that is equivalent to the query before folding.
      let tier: Int
      let position: Int

      var distance: Int { max(tier, 0) }
    }

    private let limit: Int
    private var ranks: [Rank] = []
    /// What a candidate must beat.
    private var last: Rank

    init(maxDistance: Int, limit: Int) {
      self.limit = limit
      last = Rank(tier: maxDistance, position: .max)
    }

    /// The greatest distance at which a candidate at this position, or a later one, could still get in.
    func bound(from position: Int) -> Int {
      max(position < last.position ? last.tier : last.tier - 1, 0)
    }

    mutating func add(_ rank: Rank) {
      ranks.append(rank)
      // Sorting only this often keeps the work for each match logarithmic.
      if ranks.count / 2 >= limit {
        ranks = best()
        last = ranks[limit - 1]
      }
    }

    func best() -> [Rank] {
      Array(ranks.sorted { ($0.tier, $0.position) < ($1.tier, $1.position) }.prefix(limit))
    }
  }
}
