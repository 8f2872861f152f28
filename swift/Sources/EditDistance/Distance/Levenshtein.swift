// The bit-parallel algorithm of Myers (1999), in Hyyrö's form (2003). Neighbouring cells of the edit matrix
// differ by at most 1, so two words hold 64 cells of a column, and a few operations give the next column.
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
      return edge.reduce(rows.count) { $0 &+ Int(truncatingIfNeeded: $1.rises &- $1.falls) }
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

  /// For each of 64 rows, whether a cell is one more than its neighbour, one less, or the same.
  private struct Steps {
    var rises: UInt64
    var falls: UInt64

    static var rise: Steps { Steps(rises: 1, falls: 0) }

    func at(row: Int) -> Steps {
      let shift = UInt64(truncatingIfNeeded: row)
      return Steps(rises: rises &>> shift & 1, falls: falls &>> shift & 1)
    }
  }

  private struct Column {
    /// From the cell above. The first column counts 1, 2, 3…
    private var down = Steps(rises: .max, falls: 0)

    /// Moves one column right, given the step right in the row above. Returns the step right in each row.
    @inline(__always)
    mutating func advance(matches: UInt64, above: Steps) -> Steps {
      let seeds = matches | above.falls
      let sameAsDiagonal = (((seeds & down.rises) &+ down.rises) ^ down.rises) | seeds | down.falls
      let right = Steps(
        rises: down.falls | ~(sameAsDiagonal | down.rises), falls: sameAsDiagonal & down.rises)
      let (rises, falls) = (right.rises << 1 | above.rises, right.falls << 1 | above.falls)
      down = Steps(rises: falls | ~(sameAsDiagonal | rises), falls: sameAsDiagonal & rises)
      return right
    }

    func sum(ofFirst rows: Int) -> Int {
      let unused = UInt64(truncatingIfNeeded: 64 - rows)
      return (down.rises &<< unused).nonzeroBitCount - (down.falls &<< unused).nonzeroBitCount
    }
  }
}
