extension EditParity {
  /// A cursor over the scalars of a text, which knows where each grapheme ends.
  struct ScalarReader {
    private(set) var current: UInt32 = 0
    private(set) var properties = Properties(bits: 0)
    /// Where `current` starts.
    private(set) var offset = 0
    private var nextOffset = 0
    private var splitter: Splitter

    private let text: Bytes
    private let rules: SplitRules

    @inline(__always)
    init(_ text: Bytes, rules: SplitRules = Tables.splitRules) {
      self.rules = rules
      self.text = text
      splitter = Splitter(rules)
      advance()
    }

    var isAtEnd: Bool { offset == text.count }

    /// Whether a grapheme ends at `offset`.
    var isAtBreak: Bool { !splitter.isJoined }

    @inline(__always)
    mutating func advance() {
      offset = nextOffset
      if isAtEnd {
        splitter = Splitter(rules)
      } else {
        current = decode()
        properties = Properties(bits: rules.properties[current])
        splitter.take(properties)
      }
    }

    @inline(__always)
    private mutating func decode() -> UInt32 {
      let lead = take()
      if lead < 0x80 { return lead }
      let two = lead << 6 | take() & 0x3F
      if lead < 0xE0 { return two & 0x7FF }
      let three = two << 6 | take() & 0x3F
      if lead < 0xF0 { return three & 0xFFFF }
      return (three << 6 | take() & 0x3F) & 0x1F_FFFF
    }

    @inline(__always)
    private mutating func take() -> UInt32 {
      defer { nextOffset &+= 1 }
      return UInt32(text[nextOffset])
    }
  }
}
