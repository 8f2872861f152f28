extension EditParity {
  /// Enough about a preprocessed text to rule out most pairs without comparing them.
  struct Sketch {
    /// In characters.
    private(set) var length = 0

    /// Characters fall into 32 groups. Bit *g* says that the text has one of group *g*, and bit 32 + *g* that
    /// it has a second. So each bit that another text lacks is a character that it cannot match, and
    /// that takes an edit of its own: a swap only moves characters that both texts have.
    private(set) var features: UInt64 = 0

    init(_ text: Bytes) {
      forEachCharacter(of: text) { checksum in
        let first: UInt64 = 1 << (checksum & 31)
        features |= first | (features & first) << 32
        length += 1
      }
    }
  }
}
