extension EditParity {
  /// Returns Normalization Form D, after replacing the scalars that `map` has.
  static func decompose(_ text: Bytes, foldedBy map: ScalarMap? = nil, into room: Numbers) -> Numbers {
    var result = Decomposition(in: room)
    var scalars = ScalarReader(text)
    while !scalars.isAtEnd {
      result.append(scalars.current, foldedBy: map)
      scalars.advance()
    }
    return result.finish()
  }

  /// Builds Normalization Form D, in memory that has room for `Tables.mostScalarsPerByte`.
  struct Decomposition {
    private let scalars: Numbers
    private var count = 0
    private var lastClass: UInt16 = 0
    private var isInOrder = true

    init(in room: Numbers) { scalars = room }

    mutating func append(_ scalar: UInt32, foldedBy map: ScalarMap?) {
      if let folded = map?[scalar], !folded.isEmpty {
        for part in folded { append(part) }
      } else {
        append(scalar)
      }
    }

    func finish() -> Numbers {
      let result = Numbers(rebasing: scalars[..<count])
      if !isInOrder { Self.orderMarks(result) }
      return result
    }

    mutating func append(_ scalar: UInt32) {
      let properties = properties(of: scalar)
      if !properties.decomposes {
        if properties.sorts(before: lastClass) { isInOrder = false }
        lastClass = properties.combiningClass
        scalars[count] = scalar
        count += 1
      } else if let (lead, vowel, tail) = Hangul.parts(of: scalar) {
        append(lead)
        append(vowel)
        if let tail { append(tail) }
      } else {
        for part in Tables.decompositions[scalar] { append(part) }
      }
    }

    /// Sorts each run of marks by class, keeping the order within a class.
    private static func orderMarks(_ scalars: Numbers) {
      var start = 0
      for end in 0...scalars.count where end == scalars.count || combiningClass(of: scalars[end]) == 0 {
        var marks = Numbers(rebasing: scalars[start..<end])
        marks.sort { combiningClass(of: $0) < combiningClass(of: $1) }
        start = end + 1
      }
    }
  }
}
