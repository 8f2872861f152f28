extension SearchIndex {
  public struct Suggestions: Sendable {
    public let status: Status
    /// The nearest first; then those equivalent to the query before folding; then by position.
    public let matches: [Match]
    /// The candidates that were refused or not reached. Any of them might be near.
    public let notComputed: [NotComputed]
    public let preprocessingVersion = EditParity.Contract.preprocessingVersion
  }

  public enum Status: Sendable {
    /// Every candidate was considered, so no matches means that nothing is close.
    case complete
    /// Some candidates were not computed.
    case partial
    /// Nothing is left of the query after preprocessing.
    case emptyQuery
    /// The query is over the input limits.
    case queryRefused
    case cancelled
  }

  public struct Match: Sendable {
    /// The candidate as it was given.
    public let text: String
    /// Its place among the candidates, from 0.
    public let position: Int
    public let distance: Int
  }

  public struct NotComputed: Sendable {
    public let reason: Reason
    /// In ascending order.
    public let positions: [Int]
  }

  public enum Reason: Sendable {
    case inputLimit
    case workLimit
    case budget
    case queryRefused
    case cancelled
  }
}
