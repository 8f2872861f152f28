extension EditParity {
  /// What the contract counts as a character.
  enum Unit {
    case grapheme
    case scalar
    case utf16
  }

  /// Gives a checksum of each character of a text in Form C. Those of an alphabet are mostly consecutive.
  @inline(__always)
  static func forEachCharacter(of text: Bytes, _ body: (UInt8) -> Void) {
    if Contract.unit == .grapheme {
      forEachGrapheme(of: text) { body($0.reduce(0, &+)) }
    } else {
      forEachCodeUnit(of: text) { body(UInt8(truncatingIfNeeded: $0)) }
    }
  }

  /// The characters of a text, under a contract that counts scalars or UTF-16 units.
  static func codeUnits(of text: Bytes, into room: Numbers) -> Numbers {
    var count = 0
    forEachCodeUnit(of: text) {
      room[count] = $0
      count += 1
    }
    return Numbers(rebasing: room[..<count])
  }

  private static func forEachCodeUnit(of text: Bytes, _ body: (UInt32) -> Void) {
    let bytes = text.makeIterator()
    if Contract.unit == .utf16 {
      _ = transcode(bytes, from: UTF8.self, to: UTF16.self, stoppingOnError: false) { body(UInt32($0)) }
    } else {
      _ = transcode(bytes, from: UTF8.self, to: UTF32.self, stoppingOnError: false, into: body)
    }
  }
}
