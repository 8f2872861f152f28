#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The program's side of docs/protocol.md, with requests on descriptor 3 and answers on 4.
///
/// It is also compiled beside users' code, so it declares one name and extends nothing.
enum EditParityTransport {
  /// One line of the protocol. It is valid only while it is being answered.
  struct Request {
    fileprivate var fields: [UnsafeBufferPointer<UInt8>] = []

    var operation: String { String(decoding: fields[0], as: UTF8.self) }

    /// How many fields follow the operation.
    var count: Int { fields.count - 1 }

    /// A field as it was sent, escapes and all. The first after the operation is 0.
    func bytes(_ index: Int) -> UnsafeBufferPointer<UInt8> { fields[index + 1] }

    /// A field with its escapes undone. A lone surrogate becomes U+FFFD.
    func text(_ index: Int) -> String {
      let field = bytes(index)
      let percent = UInt8(ascii: "%")
      guard field.contains(percent) else { return String(decoding: field, as: UTF8.self) }
      var decoded: [UInt8] = []
      var position = 0
      while position < field.count {
        if field[position] == percent {
          let digits = String(decoding: field[position + 1..<position + 5], as: UTF8.self)
          let scalar = UInt32(digits, radix: 16).flatMap { Unicode.Scalar($0) }
          UTF8.encode(scalar ?? "\u{FFFD}") { decoded.append($0) }
          position += 5
        } else {
          decoded.append(field[position])
          position += 1
        }
      }
      return String(decoding: decoded, as: UTF8.self)
    }
  }

  /// Greets, then answers each request with one line, until the input ends.
  static func serve(operations: [String], answer: (Request) -> String) {
    var output = Array((["edit-parity", "1"] + operations).joined(separator: "\t").utf8)
    output.append(newline)
    send(&output)

    var request = Request()
    forEachLine { line in
      split(line, into: &request.fields)
      let endsBatch = request.fields[0].elementsEqual("flush".utf8)
      if endsBatch {
        output.append(contentsOf: line)
      } else {
        output.append(contentsOf: answer(request).utf8)
      }
      output.append(newline)
      if endsBatch { send(&output) }
    }
  }

  private static var newline: UInt8 { 0x0A }

  private static func forEachLine(_ body: (UnsafeBufferPointer<UInt8>) -> Void) {
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    var filled = 0
    while true {
      if filled == buffer.count { buffer.append(contentsOf: repeatElement(0, count: filled)) }
      let received = buffer.withUnsafeMutableBytes {
        receiveBytes(3, $0.baseAddress?.advanced(by: filled), $0.count - filled)
      }
      if received < 0 && errno == EINTR { continue }
      if received <= 0 { return }
      var start = 0
      buffer.withUnsafeBufferPointer { bytes in
        for end in filled..<filled + received where bytes[end] == newline {
          body(UnsafeBufferPointer(rebasing: bytes[start..<end]))
          start = end + 1
        }
      }
      filled += received - start
      if start > 0 { buffer.replaceSubrange(0..<filled, with: Array(buffer[start..<start + filled])) }
    }
  }

  private static func split(
    _ line: UnsafeBufferPointer<UInt8>, into fields: inout [UnsafeBufferPointer<UInt8>]
  ) {
    fields.removeAll(keepingCapacity: true)
    var start = 0
    for end in 0...line.count where end == line.count || line[end] == 0x09 {
      fields.append(UnsafeBufferPointer(rebasing: line[start..<end]))
      start = end + 1
    }
  }

  private static func send(_ output: inout [UInt8]) {
    var sent = 0
    while sent < output.count {
      let written = output[sent...].withUnsafeBytes { sendBytes(4, $0.baseAddress, $0.count) }
      if written < 0 && errno == EINTR { continue }
      if written <= 0 { break }
      sent += written
    }
    output.removeAll(keepingCapacity: true)
  }

  // Named by module, since users' code may have a `read` or a `write` of its own.
  #if canImport(Darwin)
    private static var receiveBytes: Receive { Darwin.read }
    private static var sendBytes: Send { Darwin.write }
  #else
    private static var receiveBytes: Receive { Glibc.read }
    private static var sendBytes: Send { Glibc.write }
  #endif
  private typealias Receive = (Int32, UnsafeMutableRawPointer?, Int) -> Int
  private typealias Send = (Int32, UnsafeRawPointer?, Int) -> Int
}
