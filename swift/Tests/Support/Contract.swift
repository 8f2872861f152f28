import XCTest

@testable import EditDistance

// The contract can be edited, so tests take its choices from here, and pass limits of their own.
let contractMetric = EditParity.Contract.metric
let searchMetric = EditParity.Contract.searchMetric
let countsGraphemes = EditParity.Contract.unit == .grapheme
let unicodeVersion = EditParity.Tables.version

let unlimited = DistanceLimits(bytes: .max, characters: .max, cells: .max)
let ampleBudget = SearchIndex.Budget(candidates: .max, cells: .max)

/// A text in Form C, as the contract counts it.
func characters(of text: String) -> [[UInt32]] {
  switch EditParity.Contract.unit {
  case .grapheme: graphemes(text).map(scalars)
  case .scalar: scalars(text).map { [$0] }
  case .utf16: text.utf16.map { [UInt32($0)] }
  }
}

func defaultDistance(forCharacters count: Int) -> Int {
  guard let charactersPerTypo = EditParity.Contract.charactersPerTypo else {
    return EditParity.Contract.maxDistance
  }
  return min(count / charactersPerTypo, EditParity.Contract.maxDistance)
}

func skipUnlessGraphemesAreCounted() throws {
  try XCTSkipUnless(countsGraphemes, "The contract's unit is not the grapheme")
}
