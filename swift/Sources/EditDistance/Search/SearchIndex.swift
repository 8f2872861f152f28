/// Candidates that are prepared once, to be searched for many queries, from any thread.
///
///     let index = SearchIndex(["apple", "maple", "apply"])
///     try index.suggest("aple").matches.map(\.text)  // ["apple", "maple", "apply"]
///
/// A small distance is not similarity of meaning, and no basis for identity or security decisions.
public struct SearchIndex: Sendable {
  public struct Candidate: Sendable {
    public var text: String
    /// Categories are compared by canonical equivalence, without folding.
    public var category: String?

    public init(_ text: String, category: String? = nil) {
      self.text = text
      self.category = category
    }
  }

  private let catalog: EditParity.Catalog

  /// Prepares texts that have no category.
  public init(
    _ texts: some Sequence<String>, steps: PreprocessingSteps = PreprocessingSteps(),
    limits: DistanceLimits = DistanceLimits()
  ) {
    self.init(texts.lazy.map { Candidate($0) }, steps: steps, limits: limits)
  }

  /// Prepares candidates. One that is over the limits keeps its position, and is reported by each search.
  ///
  /// - Complexity: O(*n*) in the total length of the candidates.
  @_disfavoredOverload
  public init(
    _ candidates: some Sequence<Candidate>, steps: PreprocessingSteps = PreprocessingSteps(),
    limits: DistanceLimits = DistanceLimits()
  ) {
    var catalog = EditParity.Catalog(steps: steps, limits: limits, capacity: candidates.underestimatedCount)
    for candidate in candidates { catalog.add(candidate) }
    self.catalog = catalog
  }

  /// Returns the candidates nearest to a query, after both are preprocessed.
  ///
  /// The search stops between candidates if the current task is cancelled.
  ///
  /// - Parameters:
  ///   - query: What was typed. One that is empty after preprocessing has no suggestions.
  ///   - maxDistance: How far a match may be, by the metric of the contract's search. The contract has the
  ///     default, which may be less for a short query.
  ///   - limit: How many matches to return at most. The contract has the default.
  ///   - category: If given, only candidates of this category are searched.
  ///   - budget: The most work that this request may be charged for.
  /// - Returns: The matches, and whatever was not computed. A limit that is passed is reported here.
  /// - Throws: `OptionError`, when `limit` is below 1, or another number here or in the index's limits is
  ///   negative.
  public func suggest(
    _ query: String, maxDistance: Int? = nil, limit: Int? = nil, category: String? = nil,
    budget: Budget = Budget()
  ) throws -> Suggestions {
    let limit = limit ?? EditParity.Contract.limit
    if let maxDistance { try OptionError.check("maxDistance", maxDistance) }
    try OptionError.check("limit", limit, minimum: 1)
    try OptionError.check("budget.candidates", budget.candidates)
    try OptionError.check("budget.cells", budget.cells)
    try catalog.limits.validate()

    let search = EditParity.Search(catalog, category: category)
    return try search.run(query, maxDistance: maxDistance, limit: limit, budget: budget)
  }
}
