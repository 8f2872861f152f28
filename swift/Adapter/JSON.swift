#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension EditParityAdapter {
  /// An answer as one line of JSON. A value that no two runs could be compared on ends the program.
  static func json(_ value: Any, inside owners: [ObjectIdentifier] = []) -> String {
    // Exact types first: a cast is slow, and where Foundation is loaded it makes a Bool of a number.
    let kind = type(of: value)
    if kind == Int.self, let number = value as? Int { return String(number) }
    if kind == Bool.self, let flag = value as? Bool { return String(flag) }
    if kind == Double.self, let number = value as? Double { return digits(number) }
    if kind == String.self, let text = value as? String { return quoted(text) }
    if kind == [String].self, let texts = value as? [String] { return list(texts.map(quoted)) }

    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional {
      return mirror.children.first.map { json($0.value, inside: owners) } ?? "null"
    }
    if let number = value as? any BinaryInteger { return number.description }
    if let number = value as? any BinaryFloatingPoint { return digits(Double(number)) }
    if value is Substring || value is Character || value is Unicode.Scalar { return quoted("\(value)") }
    guard kind is AnyClass else { return compound(value, mirror, inside: owners) }
    let identity = ObjectIdentifier(value as AnyObject)
    if owners.contains(identity) { refuse(value, "it refers to itself") }
    return compound(value, mirror, inside: owners + [identity])
  }

  private static func compound(_ value: Any, _ mirror: Mirror, inside owners: [ObjectIdentifier]) -> String {
    func encoded(_ part: Any) -> String { json(part, inside: owners) }
    if mirror.displayStyle == .dictionary {
      return record(mirror.children.map { entry(of: $0.value, encoded) })
    }
    if let items = value as? any Sequence, !(value is any RangeExpression) {
      if isUnordered(value) { refuse(value, "its order changes from run to run") }
      return list(items.map { encoded($0) })
    }
    if let name = caseName(of: value) {
      return mirror.children.first.map { record([(quoted(name), encoded($0.value))]) } ?? quoted(name)
    }
    let fields = sequence(first: mirror, next: \.superclassMirror).flatMap(\.children)
    if fields.isEmpty { refuse(value, "it has no fields to read") }
    // A tuple's unlabelled fields are called `.0`, `.1`.
    if fields.allSatisfy({ $0.label?.first ?? "." == "." }) { return list(fields.map { encoded($0.value) }) }
    return record(fields.enumerated().map { (quoted($1.label ?? ".\($0)"), encoded($1.value)) })
  }

  private static func entry(of pair: Any, _ encoded: (Any) -> String) -> (String, String) {
    let parts = Mirror(reflecting: pair).children.map { encoded($0.value) }
    return (parts[0].utf8.first == UInt8(ascii: "\"") ? parts[0] : quoted(parts[0]), parts[1])
  }

  /// A set, a dictionary's keys or values, or a lazy view of one of those.
  private static func isUnordered(_ value: Any) -> Bool {
    let names = String(reflecting: type(of: value)).split(separator: "<")
    let storage = names.first { !$0.starts(with: "Swift.Lazy") }
    return storage == "Swift.Set" || storage == "Swift.Dictionary"
  }

  private static func list(_ items: [String]) -> String { "[\(items.joined(separator: ","))]" }

  private static func record(_ entries: [(String, String)]) -> String {
    "{\(entries.map { "\($0):\($1)" }.sorted().joined(separator: ","))}"
  }

  private static func digits(_ number: Double) -> String {
    if number.isNaN { return "\"NaN\"" }
    return number.isFinite ? number.description : number < 0 ? "-1e999" : "1e999"
  }

  private static func quoted(_ text: String) -> String {
    func needsEscape(_ byte: UInt8) -> Bool { byte < 0x20 || byte == 0x22 || byte == 0x5C }
    guard text.utf8.contains(where: needsEscape) else { return "\"\(text)\"" }
    var bytes: [UInt8] = []
    for byte in text.utf8 {
      if needsEscape(byte) {
        bytes += "\\u00\(byte < 0x10 ? "0" : "")\(String(byte, radix: 16))".utf8
      } else {
        bytes.append(byte)
      }
    }
    return "\"\(String(decoding: bytes, as: UTF8.self))\""
  }

  /// Not an `error` answer: two targets that both gave it would seem to agree.
  private static func refuse(_ value: Any, _ reason: String) -> Never {
    print(
      "The call gave a \(type(of: value)), which cannot be compared: \(reason). "
        + "Have it give text, numbers or a sorted list of them.")
    exit(1)
  }
}
