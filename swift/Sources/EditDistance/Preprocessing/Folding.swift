extension EditParity {
  static func fold(_ original: String, steps: PreprocessingSteps, limits: DistanceLimits) throws -> String {
    try checkSize(of: original, limits)
    let folded = fold(original, steps: steps)
    try checkSize(of: folded, limits)
    return folded
  }

  /// Returns Normalization Form C, after the steps that are on.
  static func fold(_ original: String, steps: PreprocessingSteps) -> String {
    withBytes(of: original) { text in
      if isPlainASCII(text), !(steps.foldVariants && Contract.replacesASCII) {
        return steps.foldCase ? lowercase(ascii: text) : original
      }

      let capacity = text.count * Tables.mostScalarsPerByte
      return withScratch(2 * capacity, of: UInt32.self) { room in
        let widths = steps.foldWidth ? Tables.widthFolding : nil
        var scalars = decompose(text, foldedBy: widths, into: Numbers(rebasing: room[..<capacity]))
        // Folding case before this would tell equivalent orders of marks apart.
        if steps.foldCase {
          var folded = Decomposition(in: Numbers(rebasing: room[capacity...]))
          let cases = Tables.caseFolding
          for scalar in scalars { folded.append(scalar, foldedBy: cases) }
          scalars = folded.finish()
        }
        guard steps.foldVariants, scalars.contains(where: Contract.replacements.has) else {
          return finish(scalars, steps: steps)
        }
        return withScratch(scalars.count * Contract.longestReplacement, of: UInt32.self) { room in
          finish(replaceVariants(in: scalars, into: room), steps: steps)
        }
      }
    }
  }

  /// Accents go last, since a replacement may put a mark on another base.
  private static func finish(_ scalars: Numbers, steps: PreprocessingSteps) -> String {
    string(of: compose(steps.removeAccents ? removeAccents(from: scalars) : scalars))
  }

  private static func checkSize(of text: String, _ limits: DistanceLimits) throws {
    try limits.checkBytes(of: text)
    // No text has more characters than bytes, so most need not be split.
    guard text.utf8.count > limits.characters else { return }
    var count = 0
    withBytes(of: text) { forEachCharacter(of: $0) { _ in count += 1 } }
    try limits.checkCharacters(count)
  }

  private static func lowercase(ascii text: Bytes) -> String {
    withScratch(text.count, of: UInt8.self) { bytes in
      for (index, byte) in text.enumerated() {
        bytes[index] = (0x41...0x5A).contains(byte) ? byte + 0x20 : byte
      }
      return String(decoding: bytes, as: UTF8.self)
    }
  }

  private static func string(of scalars: Numbers) -> String {
    withScratch(4 * scalars.count, of: UInt8.self) { bytes in
      var count = 0
      for case let scalar? in scalars.lazy.map({ Unicode.Scalar($0) }) {
        UTF8.encode(scalar) {
          bytes[count] = $0
          count += 1
        }
      }
      return String(decoding: Bytes(rebasing: bytes[..<count]), as: UTF8.self)
    }
  }
}
