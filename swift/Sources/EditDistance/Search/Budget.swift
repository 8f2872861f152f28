extension SearchIndex {
  /// The most that one request may be charged for.
  ///
  /// In input order, each candidate that passes the category, the limits and the length difference is charged
  /// in full, however quickly it is dismissed. Once one does not fit, the rest are not computed.
  public struct Budget: Equatable, Sendable {
    public var candidates: Int
    /// The sum of the products of the query's and the candidates' character counts.
    public var cells: Int {
      get { Int(clamping: exactCells) }
      set { exactCells = EditParity.cells(newValue) }
    }
    private var exactCells: EditParity.Cells

    /// A part that is left out is the contract's.
    public init(candidates: Int? = nil, cells: Int? = nil) {
      self.candidates = candidates ?? EditParity.Contract.budgetCandidates
      exactCells = cells.map(EditParity.cells) ?? EditParity.Contract.budgetCells
    }

    /// Charges for some candidates of one length, or returns false if they do not all fit.
    mutating func spend(on count: Int, ofLength length: Int, queryLength: Int) -> Bool {
      // The candidates are in memory, so the first product is small.
      let cost = EditParity.cells(count * length, by: queryLength)
      guard count <= candidates, cost <= exactCells else { return false }
      candidates -= count
      exactCells -= cost
      return true
    }
  }
}
