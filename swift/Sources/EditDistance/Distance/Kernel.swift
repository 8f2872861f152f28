// The bit-parallel algorithm of Myers (1999). Neighbouring cells of the edit matrix differ by at most 1, so
// two words hold 64 cells of a column, and a few operations give the next column.
extension EditParity {
  /// Returns the distance if it is at most `bound`, and otherwise some larger number.
  ///
  /// There must be at least one row, and from 0 to `bound` more columns than rows. Without an
  /// `alphabetSize`, symbols may be any numbers, but there must be at most 64 rows.
  @inline(__always)
  static func countEdits<Symbol: FixedWidthInteger>(
    rows: UnsafeBufferPointer<Symbol>, columns: UnsafeBufferPointer<Symbol>, alphabetSize: Int?,
    metric: EditMetric, bound: Int
  ) -> Int {
    guard let alphabetSize else {
      var column = Column(rows: rows.count)
      column.cross(columns.indices, metric) { index in
        rows.reduce(0) { $0 &>> 1 | ($1 == columns[index] ? 1 &<< 63 : 0) }
      }
      return columns.count + column.sum
    }
    return withScratch(alphabetSize, of: UInt64.self) { masks in
      masks.initialize(repeating: 0)
      if rows.count > 64 { return inStrips(rows, columns, masks: masks, metric: metric, bound: bound) }

      var column = Column(marking: rows, in: masks)
      column.cross(columns.indices, metric) { masks[Int(columns[$0])] }
      return columns.count + column.sum
    }
  }

  /// Takes 64 rows at a time, so that one mask for each symbol is enough however long the texts are.
  private static func inStrips<Symbol: FixedWidthInteger>(
    _ rows: UnsafeBufferPointer<Symbol>, _ columns: UnsafeBufferPointer<Symbol>, masks: Masks,
    metric: EditMetric, bound: Int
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
        let band = max(top - reach, 0)..<min(bottom + reach, columns.count)
        column.cross(band, metric, below: edge) { masks[Int(columns[$0])] }
        for symbol in strip { masks[Int(symbol)] = 0 }
      }
      return edge.reduce(rows.count) { $0 &+ $1.value }
    }
  }
}
