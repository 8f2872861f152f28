extension EditParity {
  /// Korean syllables come apart and go together by arithmetic, not by table.
  enum Hangul {
    private static var syllables: Range<UInt32> { 0xAC00..<0xD7A4 }
    private static var leads: Range<UInt32> { 0x1100..<0x1113 }
    private static var vowels: Range<UInt32> { 0x1161..<0x1176 }
    private static var tails: Range<UInt32> { 0x11A8..<0x11C3 }
    private static var vowelCount: UInt32 { 21 }
    /// Each tail, or none.
    private static var endingCount: UInt32 { 28 }

    @inline(__always)
    static func parts(of scalar: UInt32) -> (lead: UInt32, vowel: UInt32, tail: UInt32?)? {
      guard syllables.contains(scalar) else { return nil }
      let (open, ending) = (scalar - syllables.lowerBound).quotientAndRemainder(dividingBy: endingCount)
      let (lead, vowel) = open.quotientAndRemainder(dividingBy: vowelCount)
      let tail = ending == 0 ? nil : tails.lowerBound + ending - 1
      return (leads.lowerBound + lead, vowels.lowerBound + vowel, tail)
    }

    static func composite(_ first: UInt32, _ second: UInt32) -> UInt32? {
      if leads.contains(first) && vowels.contains(second) {
        let open: UInt32 = (first - leads.lowerBound) * vowelCount + (second - vowels.lowerBound)
        return syllables.lowerBound + open * endingCount
      }
      guard tails.contains(second), let parts = parts(of: first), parts.tail == nil else { return nil }
      return first + 1 + (second - tails.lowerBound)
    }
  }
}
