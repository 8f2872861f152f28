/// Returns the Levenshtein distance between two texts, under the contract's limits.
///
///     try distance("kitten", "sitting")  // 3
///     try distance("\u{E9}", "e\u{301}")  // 0
///
/// A character is an extended grapheme cluster in the contract's version of Unicode, whatever the system
/// has. Canonically equivalent characters are equal. Swapping two neighbours costs 2.
///
/// - Throws: `DistanceError`, when a limit is passed.
/// - Complexity: O(*mn* / 64) time and O(*m* + *n*) memory, for texts of *m* and *n* characters.
public func distance(_ a: String, _ b: String) throws -> Int {
  try distance(a, b, limits: DistanceLimits())
}

/// Returns the Levenshtein distance between two texts, under limits of your own.
///
/// - Throws: `DistanceError`, when a limit is passed; `OptionError`, when one is negative.
public func distance(_ a: String, _ b: String, limits: DistanceLimits) throws -> Int {
  try EditParity.distance(a, b, bound: .max, limits: limits)
}

/// Returns the distance between two texts if it is at most `maximum`, and `nil` if they are further apart.
///
///     try distance("abc", "acb", atMost: 2)  // 2
///     try distance("abc", "acb", atMost: 1)  // nil
///
/// - Throws: `DistanceError`, just as without a maximum; `OptionError`, when a number is negative.
/// - Complexity: O(*n* + *n* × `maximum` / 64) time, for texts of up to *n* characters.
public func distance(
  _ a: String, _ b: String, atMost maximum: Int, limits: DistanceLimits = DistanceLimits()
) throws -> Int? {
  try OptionError.check("atMost", maximum)
  let found = try EditParity.distance(a, b, bound: maximum, limits: limits)
  return found <= maximum ? found : nil
}

extension String {
  /// Returns the Levenshtein distance to another text, as `distance(_:_:limits:)` does.
  public func editDistance(to other: String, limits: DistanceLimits = DistanceLimits()) throws -> Int {
    try EditParity.distance(self, other, bound: .max, limits: limits)
  }
}
