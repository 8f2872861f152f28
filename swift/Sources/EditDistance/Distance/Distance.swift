/// Returns the edit distance between two texts, by the contract's metric and under its limits.
///
///     try distance("kitten", "sitting")  // 3
///
/// The contract says what a character is. A grapheme is an extended grapheme cluster in the contract's version
/// of Unicode, whatever the system has, and equals those that are canonically equivalent to it. Scalars and
/// UTF-16 units are compared exactly.
///
/// - Throws: `DistanceError`, when a limit is passed.
/// - Complexity: O(*mn* / 64) time and O(*m* + *n*) memory, for texts of *m* and *n* characters.
public func distance(_ a: String, _ b: String) throws -> Int {
  try distance(a, b, limits: DistanceLimits())
}

/// Returns the edit distance between two texts, under limits of your own.
///
/// - Throws: `DistanceError`, when a limit is passed; `OptionError`, when one is negative.
public func distance(_ a: String, _ b: String, limits: DistanceLimits) throws -> Int {
  try distance(a, b, metric: nil, limits: limits)
}

/// Returns the edit distance between two texts, by a metric of your own. `nil` is the contract's.
///
///     try distance("teh", "the", metric: .levenshtein)  // 2
///     try distance("teh", "the", metric: .osa)  // 1
///
/// - Throws: `DistanceError`, when a limit is passed; `OptionError`, when one is negative.
public func distance(
  _ a: String, _ b: String, metric: EditMetric?, limits: DistanceLimits = DistanceLimits()
) throws -> Int {
  try EditParity.distance(a, b, metric: metric, bound: .max, limits: limits)
}

/// Returns the distance between two texts if it is at most `maximum`, and `nil` if they are further apart.
///
///     try distance("abc", "axy", atMost: 2)  // 2
///     try distance("abc", "axy", atMost: 1)  // nil
///
/// - Throws: `DistanceError`, just as without a maximum; `OptionError`, when a number is negative.
/// - Complexity: O(*n* + *n* × `maximum` / 64) time, for texts of up to *n* characters.
public func distance(
  _ a: String, _ b: String, atMost maximum: Int, metric: EditMetric? = nil,
  limits: DistanceLimits = DistanceLimits()
) throws -> Int? {
  try OptionError.check("atMost", maximum)
  let found = try EditParity.distance(a, b, metric: metric, bound: maximum, limits: limits)
  return found <= maximum ? found : nil
}

extension String {
  /// Returns the edit distance to another text, as `distance(_:_:metric:limits:)` does.
  public func editDistance(
    to other: String, metric: EditMetric? = nil, limits: DistanceLimits = DistanceLimits()
  ) throws -> Int {
    try EditParity.distance(self, other, metric: metric, bound: .max, limits: limits)
  }
}
