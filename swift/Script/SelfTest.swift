/// Runs the fixtures that swift/edit-distance.swift carries.
enum EditParitySelfTest {
  /// Prints each failure, then a count. Exits with status 1 if any fixture fails.
  ///
  /// Each line of `fixtures` is a name, the right answer and a request of the protocol, with tabs between.
  /// `|3|ab|` stands for `ababab`.
  static func run(_ fixtures: String) {
    var (total, failures) = (0, 0)
    for line in split(Array(fixtures.utf8), at: "\n") where !line.isEmpty {
      let fields = split(line, at: "\t", maxSplits: 2)
      let answer = expand(fields[2]).withUnsafeBufferPointer { request in
        let fields = request.split(separator: 9, omittingEmptySubsequences: false)
        return EditParityDriver.answer(.init(fields: fields.map { UnsafeBufferPointer(rebasing: $0) }))
      }
      total += 1
      if Array(answer.utf8) != expand(fields[1]) {
        failures += 1
        print("FAIL \(text(fields[0])): expected \(text(expand(fields[1]))), got \(answer)")
      }
    }
    print("\(total - failures) of \(total) fixtures passed")
    if failures > 0 { exit(1) }
  }

  private static func expand(_ field: [UInt8]) -> [UInt8] {
    let parts = split(field, at: "|")
    var expanded = parts[0]
    for index in stride(from: 1, to: parts.count, by: 3) {
      expanded += String(repeating: text(parts[index + 1]), count: Int(text(parts[index])) ?? 0).utf8
      expanded += parts[index + 2]
    }
    return expanded
  }

  private static func split(_ bytes: [UInt8], at mark: Unicode.Scalar, maxSplits: Int = .max) -> [[UInt8]] {
    bytes.split(separator: UInt8(ascii: mark), maxSplits: maxSplits, omittingEmptySubsequences: false)
      .map { Array($0) }
  }

  private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
