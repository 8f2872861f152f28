// Each function here returns the distance if it is at most `bound`, and otherwise some larger number.
extension EditParity {
  @inline(__always)
  static func distance(
    _ a: String, _ b: String, metric: EditMetric?, bound: Int, limits: DistanceLimits
  ) throws -> Int {
    try limits.validate()
    try limits.checkBytes(of: a)
    try limits.checkBytes(of: b)
    let metric = metric ?? Contract.metric
    return try withBytes(of: a) { a in
      try withBytes(of: b) { b in try compare(a, b, metric: metric, bound: bound, limits: limits) }
    }
  }

  /// Turns the characters of both texts into small numbers, and compares those.
  static func compare(
    _ a: Bytes, _ b: Bytes, metric: EditMetric, bound: Int, limits: DistanceLimits
  ) throws -> Int {
    if isPlainASCII(a) && isPlainASCII(b) {
      return try compare(symbols: a, b, below: 0x80, metric: metric, bound: bound, limits: limits)
    }
    if a.count + b.count <= tinyPair,
      let found = try compareTiny(a, b, metric: metric, bound: bound, limits: limits)
    {
      return found
    }
    return try Alphabet.spell(a, b) { a, b, size in
      try compare(symbols: a, b, below: size, metric: metric, bound: bound, limits: limits)
    }
  }

  /// Up to this many bytes, setting up an alphabet takes longer than comparing each character with each.
  private static var tinyPair: Int { 32 }

  /// Returns `nil` unless each character is a single number.
  @inline(__always)
  private static func compareTiny(
    _ a: Bytes, _ b: Bytes, metric: EditMetric, bound: Int, limits: DistanceLimits
  ) throws -> Int? {
    try withScratch(tinyPair, of: UInt32.self) { room in
      let rules = Tables.splitRules
      guard let left = plainCharacters(of: a, rules, into: room),
        let right = plainCharacters(of: b, rules, into: Numbers(rebasing: room[left.count...]))
      else { return nil }
      return try compare(
        symbols: UnsafeBufferPointer(left), UnsafeBufferPointer(right), below: nil, metric: metric,
        bound: bound, limits: limits)
    }
  }

  @inline(__always)
  private static func compare<Symbol: FixedWidthInteger>(
    symbols a: UnsafeBufferPointer<Symbol>, _ b: UnsafeBufferPointer<Symbol>, below alphabetSize: Int?,
    metric: EditMetric, bound: Int, limits: DistanceLimits
  ) throws -> Int {
    let (short, long) = a.count <= b.count ? (a, b) : (b, a)
    try limits.checkCharacters(long.count)
    guard limits.allowsWork(short.count, long.count) else { throw DistanceError.workLimit }
    let surplus = long.count - short.count
    if surplus > bound { return surplus }

    // What the two share at either end costs nothing, and no swap with it would do better.
    var (start, end) = (0, short.count)
    while start < end && short[start] == long[start] { start &+= 1 }
    while start < end && short[end &- 1] == long[end &- 1 &+ surplus] { end &-= 1 }
    if start == end { return surplus }

    return countEdits(
      rows: UnsafeBufferPointer(rebasing: short[start..<end]),
      columns: UnsafeBufferPointer(rebasing: long[start..<end + surplus]),
      alphabetSize: alphabetSize, metric: metric, bound: bound)
  }
}
