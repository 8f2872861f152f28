extension EditParity {
  /// Drops, in place, each mark that the contract calls an accent on the nearest starter before it.
  static func removeAccents(from scalars: Numbers) -> Numbers {
    var count = 0
    var base: UInt32?
    for scalar in scalars {
      if combiningClass(of: scalar) == 0 {
        base = scalar
      } else if let base, Contract.accents.contains(where: { $0.covers(scalar, on: base) }) {
        continue
      }
      scalars[count] = scalar
      count += 1
    }
    return Numbers(rebasing: scalars[..<count])
  }

  struct AccentRule: Sendable {
    /// Each holds the first and the last scalar of one range after another.
    let bases: NumberList
    let marks: NumberList

    func covers(_ mark: UInt32, on base: UInt32) -> Bool {
      Self.has(marks, mark) && Self.has(bases, base)
    }

    private static func has(_ ranges: NumberList, _ scalar: UInt32) -> Bool {
      stride(from: 0, to: ranges.numbers.count, by: 2).contains {
        ranges[$0] <= scalar && scalar <= ranges[$0 + 1]
      }
    }
  }
}
