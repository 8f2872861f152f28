import Foundation
import XCTest

/// The fields of each line of one of Unicode's test files, without comments.
func unicodeRecords(_ name: String) throws -> [[String]] {
  let variable = unicodeVersion == 17 ? "UNICODE_TEST_DIR" : "UNICODE_\(unicodeVersion)_TEST_DIR"
  guard let folder = ProcessInfo.processInfo.environment[variable], !folder.isEmpty else {
    throw XCTSkip("Set \(variable) to a folder that has \(name)")
  }
  let bytes = [UInt8](try Data(contentsOf: URL(fileURLWithPath: folder).appendingPathComponent(name)))
  return bytes.split(separator: UInt8(ascii: "\n")).compactMap { line in
    let fields = line.prefix { $0 != UInt8(ascii: "#") }.split(separator: UInt8(ascii: ";"))
    return fields.isEmpty ? nil : fields.map { String(decoding: $0, as: UTF8.self) }
  }
}

/// The text that a field spells in hex. Other words in it are left out.
func text(hex field: some StringProtocol) -> String {
  text(field.split(whereSeparator: \.isWhitespace).compactMap { UInt32($0, radix: 16) })
}
