extension EditParity {
  struct SplitRules: Sendable {
    let properties: ScalarTable
    /// By state plus split class: twice the next state, plus 1 if the scalar joins the grapheme so far.
    let transitions: NumberList
  }

  /// Follows a text scalar by scalar, to tell where each grapheme ends.
  struct Splitter {
    private let transitions: NumberList
    /// The last entry of `transitions` that was taken.
    private var transition: UInt32 = 0

    @inline(__always)
    init(_ rules: SplitRules) { transitions = rules.transitions }

    /// Whether the last scalar joined the grapheme before it.
    var isJoined: Bool { transition & 1 != 0 }

    @inline(__always)
    mutating func take(_ next: Properties) {
      transition = transitions[Int(transition >> 1) &+ next.splitClass]
    }

    func wouldJoin(_ next: Properties) -> Bool {
      var copy = self
      copy.take(next)
      return copy.isJoined
    }
  }
}
