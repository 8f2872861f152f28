extension EditParity {
  /// Builds Normalization Form D, in memory that has room for `Tables.mostScalarsPerByte`.
  struct Decomposition {
    private let scalars: Numbers
    private var count = 0
    private var lastClass: UInt16 = 0
    private var isInOrder = true

    init(in room: Numbers) { scalars = room }

    @inline(__always)
    mutating func append(_ scalar: UInt32, _ properties: Properties) {
      if !properties.decomposes {
        push(scalar, properties.combiningClass)
      } else if let (lead, vowel, tail) = Hangul.parts(of: scalar) {
        push(lead, 0)
        push(vowel, 0)
        if let tail { push(tail, 0) }
      } else {
        for part in Tables.decompositions[scalar] { push(part, combiningClass(of: part)) }
      }
    }

    @inline(__always)
    func finish() -> Numbers {
      let result = Numbers(rebasing: scalars[..<count])
      if !isInOrder { Self.orderMarks(result) }
      return result
    }

    @inline(__always)
    private mutating func push(_ scalar: UInt32, _ combiningClass: UInt16) {
      if combiningClass != 0 && combiningClass < lastClass { isInOrder = false }
      lastClass = combiningClass
      scalars[count] = scalar
      count &+= 1
    }

    /// Sorts each run of marks by class, keeping the order within a class.
    private static func orderMarks(_ scalars: Numbers) {
      var start = 0
      for end in 0...scalars.count where end == scalars.count || combiningClass(of: scalars[end]) == 0 {
        if end - start > 1 { sort(Numbers(rebasing: scalars[start..<end])) }
        start = end + 1
      }
    }

    /// One pass for each class that is present: linear, as Unicode has only a few dozen.
    private static func sort(_ marks: Numbers) {
      withScratch(marks.count, of: UInt32.self) { waiting in
        var remaining = waiting.initialize(fromContentsOf: marks)
        var wanted: UInt16 = 0
        while remaining > 0 {
          let pass = waiting[..<remaining]
          var (placed, lowest) = (marks.count - remaining, UInt16.max)
          remaining = 0
          for mark in pass {
            let markClass = combiningClass(of: mark)
            if markClass == wanted {
              marks[placed] = mark
              placed += 1
            } else {
              waiting[remaining] = mark
              remaining += 1
              lowest = min(lowest, markClass)
            }
          }
          wanted = lowest
        }
      }
    }
  }
}
