extension EditParity {
  /// For each symbol, the rows that hold it.
  typealias Masks = UnsafeMutableBufferPointer<UInt64>

  /// How a cell differs from the one to its left. Each field is 0 or 1.
  ///
  /// Here and in `Column` one field is kept inverted, which takes every NOT off the chain of operations that
  /// the next column must wait for.
  struct Step {
    let noRise: UInt8
    let fall: UInt8
    /// Whether the cell's row is the first half of a swap, which the row below may complete.
    var halfSwap: UInt8 = 0

    static var rise: Step { Step(noRise: 0, fall: 0) }
    var value: Int { 1 &- Int(noRise &+ fall) }
  }

  /// How each cell of a strip differs from the one above. The last row is always in the highest bit.
  struct Column {
    private var rises: UInt64
    private var noFalls = UInt64.max
    /// The cells that equal the one above them, and are 1 more than the one to the left of that. A swap that
    /// passes through any other cell saves nothing.
    private var substitutions: UInt64 = 0
    private var lastMatches: UInt64 = 0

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

    /// Moves right through some columns, given the rows that each matches.
    ///
    /// `edge` has the steps in the row above the strip, and gets those in its last row.
    @inline(__always)
    mutating func cross(
      _ columns: Range<Int>, _ metric: EditMetric, below edge: UnsafeMutableBufferPointer<Step>? = nil,
      matches: (Int) -> UInt64
    ) {
      // Choosing outside the loop lets the compiler leave swaps out of Levenshtein's.
      switch metric {
      case .levenshtein:
        for index in columns {
          let step = advance(matches: matches(index), above: edge?[index] ?? .rise)
          edge?[index] = step
        }
      case .osa:
        for index in columns {
          let step = advanceWithSwaps(matches: matches(index), above: edge?[index] ?? .rise)
          edge?[index] = step
        }
      }
    }

    /// After Hyyrö (2003): a cell that completes a swap costs no more than the one diagonally before it.
    @inline(__always)
    private mutating func advanceWithSwaps(matches: UInt64, above: Step) -> Step {
      let halfSwaps = substitutions & matches
      let swaps = (halfSwaps &* 2 &+ UInt64(above.halfSwap)) & lastMatches
      lastMatches = matches
      var step = advance(matches: matches, swaps: swaps, above: above)
      step.halfSwap = UInt8(halfSwaps &>> 63)
      return step
    }

    /// Moves one column right, given the step in the row above the strip. Returns the step in its last row.
    @inline(__always)
    private mutating func advance(matches: UInt64, swaps: UInt64 = 0, above: Step) -> Step {
      let seeds = matches | UInt64(above.fall)
      // The carry takes each match down through the rises below it. No swap ends beside a rise.
      let carried = (seeds & rises) &+ rises
      let noRisesAcross = (carried | (rises | seeds) | swaps) & noFalls
      let fallsAcross = (carried & (rises & ~seeds)) ^ rises

      let costly = noFalls & ~(matches | swaps)
      let noRisesAbove = noRisesAcross &* 2 &+ UInt64(above.noRise)
      rises = (fallsAcross &* 2 &+ UInt64(above.fall)) | (costly & noRisesAbove)
      noFalls = costly | noRisesAbove
      substitutions = costly & ~noRisesAbove
      return Step(noRise: UInt8(noRisesAcross &>> 63), fall: UInt8(fallsAcross &>> 63))
    }
  }
}
