// The bit-parallel algorithm of Myers (1999). Neighbouring cells of the edit matrix differ by at most 1, so
// two words hold 64 cells of a column, and a few operations give the next column.
extension EditParity {
  /// Returns the distance if it is at most `bound`, and otherwise some larger number.
  ///
  /// There must be at least one row, and from 0 to `bound` more columns than rows.
  @inline(__always)
  static func levenshtein<Symbol: FixedWidthInteger>(
    rows: UnsafeBufferPointer<Symbol>, columns: UnsafeBufferPointer<Symbol>, alphabetSize: Int, bound: Int
  ) -> Int {
    withScratch(alphabetSize, of: UInt64.self) { masks in
      masks.initialize(repeating: 0)
      if rows.count > 64 { return inStrips(rows: rows, columns: columns, masks: masks, bound: bound) }

      mark(rows, in: masks)
      var column = Column()
      for symbol in columns { _ = column.advance(matches: masks[Int(symbol)], above: .rise) }
      return columns.count + column.sum(ofFirst: rows.count)
    }
  }

  /// Takes 64 rows at a time, so that one mask for each symbol is enough however long the texts are.
  private static func inStrips<Symbol: FixedWidthInteger>(
    rows: UnsafeBufferPointer<Symbol>, columns: UnsafeBufferPointer<Symbol>, masks: Masks, bound: Int
  ) -> Int {
    // A path that strays further than this from the diagonal costs more than the bound.
    let reach = min(bound, columns.count)
    return withScratch(columns.count, of: Steps.self) { edge in
      // The steps from left to right along the lower edge of what has been computed.
      edge.initialize(repeating: .rise)
      for top in stride(from: 0, to: rows.count, by: 64) {
        let strip = UnsafeBufferPointer(rebasing: rows[top..<min(top + 64, rows.count)])
        mark(strip, in: masks)
        var column = Column()
        for index in max(top - reach, 0)..<min(top + strip.count + reach, columns.count) {
          let steps = column.advance(matches: masks[Int(columns[index])], above: edge[index])
          edge[index] = steps.at(row: strip.count &- 1)
        }
        for symbol in strip { masks[Int(symbol)] = 0 }
      }
      return edge.reduce(rows.count) { $0 &+ $1.value }
    }
  }

  /// For each symbol, the rows that hold it.
  private typealias Masks = UnsafeMutableBufferPointer<UInt64>

  @inline(__always)
  private static func mark<Symbol: FixedWidthInteger>(_ rows: UnsafeBufferPointer<Symbol>, in masks: Masks) {
    var bit: UInt64 = 1
    for symbol in rows {
      masks[Int(symbol)] |= bit
      bit <<= 1
    }
  }

  /// For each of 64 rows, how a cell differs from the one to its left.
  ///
  /// Here and in `Column` one word is kept inverted, which takes every NOT off the chain of operations that
  /// each column must wait for.
  private struct Steps {
    var notRises: UInt64
    var falls: UInt64

    static var rise: Steps { Steps(notRises: 0, falls: 0) }

    /// 1, 0 or -1, when only the first row is set.
    var value: Int { 1 &- Int(truncatingIfNeeded: notRises &+ falls) }

    func at(row: Int) -> Steps {
      let shift = UInt64(truncatingIfNeeded: row)
      return Steps(notRises: notRises &>> shift & 1, falls: falls &>> shift & 1)
    }
  }

  /// For each of 64 rows, how a cell differs from the one above. The first column counts 1, 2, 3…
  private struct Column {
    private var rises = UInt64.max
    private var notFalls = UInt64.max

    /// Moves one column right, given the step right in the row above. Returns the step right in each row.
    @inline(__always)
    mutating func advance(matches: UInt64, above: Steps) -> Steps {
      let seeds = matches | above.falls
      // The carry takes each match down through the rises below it.
      let carried = (seeds & rises) &+ rises
      let right = Steps(
        notRises: (carried | (rises | seeds)) & notFalls, falls: (carried & (rises & ~seeds)) ^ rises)
      let costly = notFalls & ~matches
      let notRisesAbove = right.notRises &* 2 &+ above.notRises
      rises = (right.falls &* 2 &+ above.falls) | (costly & notRisesAbove)
      notFalls = costly | notRisesAbove
      return right
    }

    func sum(ofFirst rows: Int) -> Int {
      let unused = UInt64(truncatingIfNeeded: 64 - rows)
      return (rises &<< unused).nonzeroBitCount - (~notFalls &<< unused).nonzeroBitCount
    }
  }
}
