// The bit-parallel algorithm of Myers (1999). Neighbouring cells of the edit matrix differ by at most 1, so
// two words hold 64 cells of a column, and a few operations give the next column.
extension EditParity {
  /// Returns the distance if it is at most `bound`, and otherwise some larger number.
  ///
  /// There must be at least one row, and from 0 to `bound` more columns than rows. Without an
  /// `alphabetSize`, symbols may be any numbers, but there must be at most 64 rows.
  @inline(__always)
  static func levenshtein<Symbol: FixedWidthInteger>(
    rows: UnsafeBufferPointer<Symbol>, columns: UnsafeBufferPointer<Symbol>, alphabetSize: Int?, bound: Int
  ) -> Int {
    guard let alphabetSize else {
      var column = Column(rows: rows.count)
      for symbol in columns {
        let matches: UInt64 = rows.reduce(0) { $0 &>> 1 | ($1 == symbol ? 1 &<< 63 : 0) }
        column.advance(matches: matches, above: .rise)
      }
      return columns.count + column.sum
    }
    return withScratch(alphabetSize, of: UInt64.self) { masks in
      masks.initialize(repeating: 0)
      if rows.count > 64 { return inStrips(rows: rows, columns: columns, masks: masks, bound: bound) }

      var column = Column(marking: rows, in: masks)
      for symbol in columns { column.advance(matches: masks[Int(symbol)], above: .rise) }
      return columns.count + column.sum
    }
  }

  /// Takes 64 rows at a time, so that one mask for each symbol is enough however long the texts are.
  private static func inStrips<Symbol: FixedWidthInteger>(
    rows: UnsafeBufferPointer<Symbol>, columns: UnsafeBufferPointer<Symbol>, masks: Masks, bound: Int
  ) -> Int {
    // A path that strays further than this from the diagonal costs more than the bound.
    let reach = min(bound, columns.count)
    return withScratch(columns.count, of: Step.self) { edge in
      // The steps along the lower edge of what has been computed.
      edge.initialize(repeating: .rise)
      // Only the first strip may be short.
      for bottom in stride(from: (rows.count - 1) % 64 + 1, through: rows.count, by: 64) {
        let top = max(bottom - 64, 0)
        let strip = UnsafeBufferPointer(rebasing: rows[top..<bottom])
        var column = Column(marking: strip, in: masks)
        for index in max(top - reach, 0)..<min(bottom + reach, columns.count) {
          edge[index] = column.advance(matches: masks[Int(columns[index])], above: edge[index])
        }
        for symbol in strip { masks[Int(symbol)] = 0 }
      }
      return edge.reduce(rows.count) { $0 &+ $1.value }
    }
  }

  /// For each symbol, the rows that hold it.
  private typealias Masks = UnsafeMutableBufferPointer<UInt64>

  /// How a cell differs from the one to its left. Each field is 0 or 1.
  ///
  /// Here and in `Column` one field is kept inverted, which takes every NOT off the chain of operations that
  /// the next column must wait for.
  private struct Step {
    let noRise: UInt8
    let fall: UInt8

    static var rise: Step { Step(noRise: 0, fall: 0) }
    var value: Int { 1 &- Int(noRise &+ fall) }
  }

  /// How each cell of a strip differs from the one above. The last row is always in the highest bit.
  private struct Column {
    private var rises: UInt64
    private var noFalls = UInt64.max

    /// The first column, which counts 1, 2, 3…
    init(rows: Int) { rises = .max &<< UInt64(truncatingIfNeeded: 64 &- rows) }

    @inline(__always)
    init<Symbol: FixedWidthInteger>(marking rows: UnsafeBufferPointer<Symbol>, in masks: Masks) {
      self.init(rows: rows.count)
      var bit = 0 &- rises
      for symbol in rows {
        masks[Int(symbol)] |= bit
        bit &*= 2
      }
    }

    /// How much more the last row is than the row above the strip.
    var sum: Int { rises.nonzeroBitCount - (~noFalls).nonzeroBitCount }

    /// Moves one column right, given the step in the row above the strip. Returns the step in its last row.
    @inline(__always) @discardableResult
    mutating func advance(matches: UInt64, above: Step) -> Step {
      let seeds = matches | UInt64(above.fall)
      // The carry takes each match down through the rises below it.
      let carried = (seeds & rises) &+ rises
      let noRisesAcross = (carried | (rises | seeds)) & noFalls
      let fallsAcross = (carried & (rises & ~seeds)) ^ rises

      let costly = noFalls & ~matches
      let noRisesAbove = noRisesAcross &* 2 &+ UInt64(above.noRise)
      rises = (fallsAcross &* 2 &+ UInt64(above.fall)) | (costly & noRisesAbove)
      noFalls = costly | noRisesAbove
      return Step(noRise: UInt8(noRisesAcross &>> 63), fall: UInt8(fallsAcross &>> 63))
    }
  }
}
