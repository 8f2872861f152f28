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
    var fields: [UnsafeBufferPointer<UInt8>] = []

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
    var channel = Channel(operations: operations)
    while channel.advance() { channel.reply(answer(channel.request)) }
  }

  /// The same a step at a time, for answers that must be awaited.
  struct Channel {
    private(set) var request = Request()
    private var output: [UInt8] = []
    private var input = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 1 << 16)
    private var unread = 0..<0

    init(operations: [String]) {
      reply((["edit-parity", "1"] + operations).joined(separator: "\t"))
      send()
    }

    /// Moves on to the next request, ending batches on the way. It is false when the input ends.
    mutating func advance() -> Bool {
      while let line = nextLine() {
        split(line)
        guard request.fields[0].elementsEqual("flush".utf8) else { return true }
        reply(String(decoding: line, as: UTF8.self))
        send()
      }
      return false
    }

    mutating func reply(_ line: String) {
      output.append(contentsOf: line.utf8)
      output.append(newline)
    }

    private mutating func nextLine() -> UnsafeBufferPointer<UInt8>? {
      var length = 0
      while true {
        let start = unread.lowerBound
        if let end = input[start + length..<unread.upperBound].firstIndex(of: newline) {
          unread = end + 1..<unread.upperBound
          return UnsafeBufferPointer(rebasing: input[start..<end])
        }
        length = unread.count
        guard receive() else { return nil }
      }
    }

    private mutating func receive() -> Bool {
      if unread.upperBound == input.count {
        let fresh = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: Swift.max(1 << 16, 2 * unread.count))
        _ = fresh.initialize(from: UnsafeBufferPointer(rebasing: input[unread]))
        input.deallocate()
        input = fresh
        unread = 0..<unread.count
      }
      while true {
        let end = unread.upperBound
        let received = receiveBytes(3, input.baseAddress?.advanced(by: end), input.count - end)
        if received < 0 && errno == EINTR { continue }
        if received <= 0 { return false }
        unread = unread.lowerBound..<end + received
        return true
      }
    }

    private mutating func split(_ line: UnsafeBufferPointer<UInt8>) {
      request.fields.removeAll(keepingCapacity: true)
      var start = 0
      for end in 0...line.count where end == line.count || line[end] == 0x09 {
        request.fields.append(UnsafeBufferPointer(rebasing: line[start..<end]))
        start = end + 1
      }
    }

    private mutating func send() {
      var sent = 0
      while sent < output.count {
        let written = output[sent...].withUnsafeBytes { sendBytes(4, $0.baseAddress, $0.count) }
        if written < 0 && errno == EINTR { continue }
        if written <= 0 { break }
        sent += written
      }
      output.removeAll(keepingCapacity: true)
    }
  }

  private static var newline: UInt8 { 0x0A }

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
