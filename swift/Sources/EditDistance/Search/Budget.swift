extension SearchIndex {
  /// The most that one request may be charged for.
  ///
  /// In input order, each candidate that passes the category, the limits and the length difference is charged
  /// in full, however quickly it is dismissed. Once one does not fit, the rest are not computed.
  public struct Budget: Equatable, Sendable {
    public var candidates: Int
    /// The sum of the products of the query's and the candidates' character counts.
    public var cells: Int

    /// A part that is left out is the contract's.
    public init(candidates: Int? = nil, cells: Int? = nil) {
      self.candidates = candidates ?? EditParity.Contract.budgetCandidates
      self.cells = cells ?? EditParity.Contract.budgetCells
    }

    /// Charges for some candidates of one size, or returns false if they do not all fit.
    mutating func spend(on count: Int, cellsEach: Int) -> Bool {
      let (cost, overflow) = count.multipliedReportingOverflow(by: cellsEach)
      guard !overflow, count <= candidates, cost <= cells else { return false }
      candidates -= count
      cells -= cost
      return true
    }
  }
}
