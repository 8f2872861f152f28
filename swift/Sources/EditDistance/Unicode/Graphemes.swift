/// Splits a text into graphemes by the contract's version of Unicode, each spelt as it was given.
///
///     graphemes("e\u{301}\r\n")  // ["e\u{301}", "\r\n"]
///
/// - Complexity: O(*n*). No limit applies.
public func graphemes(_ text: String) -> [String] {
  var characters: [String] = []
  // Growing from nothing would take most of the time for a word.
  characters.reserveCapacity(16)
  EditParity.withBytes(of: text) { bytes in
    EditParity.forEachGrapheme(of: bytes) { characters.append(String(decoding: $0, as: UTF8.self)) }
  }
  return characters
}

extension EditParity {
  @inline(__always)
  static func forEachGrapheme(of text: Bytes, _ body: (Bytes) -> Void) {
    var scalars = ScalarReader(text)
    while !scalars.isAtEnd {
      let start = scalars.offset
      repeat { scalars.advance() } while !scalars.isAtBreak
      body(Bytes(rebasing: text[start..<scalars.offset]))
    }
  }

  /// The characters of a text, unless one is a grapheme that is not a single scalar in Form C.
  @inline(__always)
  static func plainCharacters(of text: Bytes, _ rules: SplitRules, into room: Numbers) -> Numbers? {
    if Contract.unit != .grapheme { return codeUnits(of: text, into: room) }
    var scalars = ScalarReader(text, rules: rules)
    var count = 0
    while !scalars.isAtEnd {
      guard scalars.isAtBreak, scalars.properties.isStable else { return nil }
      room[count] = scalars.current
      count &+= 1
      scalars.advance()
    }
    return Numbers(rebasing: room[..<count])
  }

  /// Whether each byte is a character. In ASCII, only a carriage return can join what follows it.
  @inline(__always)
  static func isPlainASCII(_ text: Bytes) -> Bool {
    if text.count < 8 { return text.allSatisfy { $0 < 0x80 && $0 != 0x0D } }
    let ones: UInt64 = 0x0101_0101_0101_0101
    func highBits(at offset: Int) -> UInt64 {
      let word = UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
      // A carriage return becomes 0, and then borrows, which sets its high bit.
      return (word | ((word ^ (0x0D &* ones)) &- ones)) & (0x80 &* ones)
    }
    // The last eight bytes cover what whole words leave over.
    var seen = highBits(at: text.count - 8)
    for word in 0..<text.count / 8 { seen |= highBits(at: word &* 8) }
    return seen == 0
  }
}
