// edit-parity: shipped library 2

/// All that is not public lives in here, so that the library can be dropped into an app's own module.
enum EditParity {
  /// Valid UTF-8.
  typealias Bytes = UnsafeBufferPointer<UInt8>

  /// Scalars, or numbers that stand for characters.
  typealias Numbers = UnsafeMutableBufferPointer<UInt32>

  /// Lends uninitialised memory, which is on the stack when it is small.
  @inline(__always)
  static func withScratch<Element, Value>(
    _ capacity: Int, of _: Element.Type, _ body: (UnsafeMutableBufferPointer<Element>) throws -> Value
  ) rethrows -> Value {
    try withUnsafeTemporaryAllocation(of: Element.self, capacity: capacity, body)
  }

  @inline(__always)
  static func withBytes<Value>(of text: String, _ body: (Bytes) throws -> Value) rethrows -> Value {
    // `withUTF8` would retain and release the string, which is a sixth of the time for a pair of words.
    let count = text.utf8.count
    return try text.withCString {
      try $0.withMemoryRebound(to: UInt8.self, capacity: count) { try body(Bytes(start: $0, count: count)) }
    }
  }
}
