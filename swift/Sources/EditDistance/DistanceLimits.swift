/// The most that one comparison may take. Any value from 0 is allowed, and `Int.max` is no limit.
public struct DistanceLimits: Equatable, Sendable {
  /// Of UTF-8, in each text.
  public var bytes: Int
  /// In each text.
  public var characters: Int
  /// The product of the two character counts.
  public var cells: Int {
    get { Int(clamping: exactCells) }
    set { exactCells = EditParity.cells(newValue) }
  }
  private var exactCells: EditParity.Cells

  /// A limit that is left out is the contract's.
  public init(bytes: Int? = nil, characters: Int? = nil, cells: Int? = nil) {
    self.bytes = bytes ?? EditParity.Contract.bytes
    self.characters = characters ?? EditParity.Contract.characters
    exactCells = cells.map(EditParity.cells) ?? EditParity.Contract.cells
  }

  @inline(__always)
  func validate() throws {
    try OptionError.check("limits.bytes", bytes)
    try OptionError.check("limits.characters", characters)
    try OptionError.check("limits.cells", cells)
  }

  @inline(__always)
  func checkBytes(of text: String) throws {
    // `utf8.count` would read all of a string that is bridged from Objective-C. `dropFirst` stops early.
    let isTooLong = text.isContiguousUTF8 ? text.utf8.count > bytes : !text.utf8.dropFirst(bytes).isEmpty
    if isTooLong { throw DistanceError.inputLimit }
  }

  func checkCharacters(_ count: Int) throws {
    if count > characters { throw DistanceError.inputLimit }
  }

  func allowsWork(_ m: Int, _ n: Int) -> Bool {
    EditParity.cells(m, by: n) <= exactCells
  }
}
