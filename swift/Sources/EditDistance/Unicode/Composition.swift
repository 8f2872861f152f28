extension EditParity {
  /// Turns Normalization Form D into Form C, in place.
  static func compose(_ scalars: Numbers) -> Numbers {
    var count = 0
    var starter: Int?
    var lastClass: UInt16 = 0
    for scalar in scalars {
      let properties = properties(of: scalar)
      if !properties.isStable, let starter, starter == count - 1 || lastClass < properties.combiningClass,
        let composite = composite(scalars[starter], scalar)
      {
        scalars[starter] = composite
      } else {
        lastClass = properties.combiningClass
        if lastClass == 0 { starter = count }
        scalars[count] = scalar
        count += 1
      }
    }
    return Numbers(rebasing: scalars[..<count])
  }

  private static func composite(_ first: UInt32, _ second: UInt32) -> UInt32? {
    let pairs = Tables.compositions[first]
    for index in stride(from: 0, to: pairs.count, by: 2) where pairs[index] == second {
      return pairs[index + 1]
    }
    return Hangul.composite(first, second)
  }
}
