extension EditParity {
  /// A number of cells. It has 64 bits even on a watch, where two long texts have more cells than `Int.max`.
  typealias Cells = Int64

  /// A caller's limit. `Int.max` stands for none, however many bits it has.
  @inline(__always)
  static func cells(_ limit: Int) -> Cells { limit == .max ? .max : Cells(limit) }

  /// The product, or `Cells.max` if that is less.
  @inline(__always)
  static func cells(_ m: Int, by n: Int) -> Cells {
    let (product, overflow) = Cells(m).multipliedReportingOverflow(by: Cells(n))
    return overflow ? .max : product
  }
}
