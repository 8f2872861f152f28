/// The fields of docs/protocol.md that are not plain text.
extension EditParityTransport.Request {
  /// Always the first field.
  var limits: DistanceLimits {
    let values = numbers(0)
    if values.isEmpty { return DistanceLimits() }
    return DistanceLimits(bytes: values[0], characters: values[1], cells: values[2])
  }

  /// Always the first field.
  var metric: EditMetric? { ["levenshtein": .levenshtein, "osa": .osa][text(0)] }

  /// Always the second field.
  var steps: PreprocessingSteps {
    let flags = numbers(1).map { $0 == 1 }
    if flags.isEmpty { return PreprocessingSteps() }
    return PreprocessingSteps(
      foldWidth: flags[0], foldCase: flags[1], removeAccents: flags[2],
      foldVariants: flags.count < 4 || flags[3])
  }

  func numbers(_ index: Int) -> [Int] {
    bytes(index).split(separator: UInt8(ascii: ",")).compactMap { Int(String(decoding: $0, as: UTF8.self)) }
  }

  func category(_ index: Int) -> String? {
    // The `=` goes as a byte: as a `Character`, it would take a leading mark with it.
    bytes(index).isEmpty ? nil : String(decoding: Array(text(index).utf8.dropFirst()), as: UTF8.self)
  }
}
