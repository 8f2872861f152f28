/// Folds away the differences that a search box should ignore. The locale plays no part.
///
///     try preprocess("Stra\u{DF}e").text  // "strasse"
///     try preprocess("Caf\u{E9}", steps: PreprocessingSteps(foldCase: false)).text  // "Cafe"
///
/// Equivalent texts give the same result, and preprocessing a result changes nothing.
///
/// - Throws: `DistanceError.inputLimit`, when the text is too long before or after; `OptionError`, when a
///   limit is negative.
/// - Complexity: O(*n*)
public func preprocess(
  _ text: String, steps: PreprocessingSteps = PreprocessingSteps(), limits: DistanceLimits = DistanceLimits()
) throws -> PreprocessedText {
  try limits.validate()
  return PreprocessedText(text: try EditParity.fold(text, steps: steps, limits: limits), original: text)
}

/// What `preprocess(_:steps:limits:)` does. Each step is on unless it is turned off.
public struct PreprocessingSteps: Equatable, Sendable {
  /// Makes full-width and half-width forms ordinary.
  public var foldWidth: Bool
  /// Applies Unicode's full case folding.
  public var foldCase: Bool
  /// Removes the marks that the contract calls accents. Vowel signs, tones and the like stay.
  public var removeAccents: Bool
  /// Makes the contract's replacements, which are for what people cannot see or do not type.
  public var foldVariants: Bool

  public init(
    foldWidth: Bool = true, foldCase: Bool = true, removeAccents: Bool = true, foldVariants: Bool = true
  ) {
    self.foldWidth = foldWidth
    self.foldCase = foldCase
    self.removeAccents = removeAccents
    self.foldVariants = foldVariants
  }
}

public struct PreprocessedText: Sendable {
  /// The result, in Normalization Form C.
  public let text: String
  public let original: String
  /// The contract's preprocessing version. Store it with `text`, to know when that is out of date.
  public let version = EditParity.Contract.preprocessingVersion
}
