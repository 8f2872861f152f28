extension EditParity {
  /// The preprocessed candidates of one length, in input order, in blocks of 64.
  struct Shelf: Sendable {
    private(set) var positions: [Int] = []
    private var bytes: [UInt8] = []
    /// Where each text starts in `bytes`, and where the last one ends.
    private var offsets = [0]
    /// For each block and each of the 64 features of a `Sketch`, the candidates that have it, as bits.
    private var holders: [UInt64] = []

    var blocks: Range<Int> { 0..<holders.count / 64 }

    mutating func add(_ text: Bytes, _ sketch: Sketch, position: Int) {
      let (block, member) = positions.count.quotientAndRemainder(dividingBy: 64)
      if member == 0 { holders.append(contentsOf: repeatElement(0, count: 64)) }
      for feature in SetBits(rest: sketch.features) { holders[block * 64 + feature] |= 1 << member }
      positions.append(position)
      bytes.append(contentsOf: text)
      offsets.append(bytes.count)
    }

    /// The members of a block that lack at most `slack` of the features, tested all at once.
    func members(of block: Int, having features: UInt64, slack: Int) -> SetBits {
      let present = UInt64.max >> max(64 - (positions.count - block * 64), 0)
      if slack >= 64 { return SetBits(rest: present) }
      return withScratch(slack + 1, of: UInt64.self) { lackingAtMost in
        lackingAtMost.initialize(repeating: present)
        for feature in SetBits(rest: features) {
          let have = holders[block * 64 + feature]
          var canSpareOne: UInt64 = 0
          for count in 0...slack {
            (lackingAtMost[count], canSpareOne) = (
              lackingAtMost[count] & have | canSpareOne, lackingAtMost[count]
            )
          }
        }
        return SetBits(rest: lackingAtMost[slack])
      }
    }

    func distance(from query: Bytes, to index: Int, bound: Int, limits: DistanceLimits) throws -> Int {
      try bytes.withUnsafeBufferPointer {
        try compare(
          query, Bytes(rebasing: $0[offsets[index]..<offsets[index + 1]]), metric: Contract.searchMetric,
          bound: bound, limits: limits)
      }
    }
  }

  /// The places of the bits that are set in a word, lowest first.
  struct SetBits: Sequence, IteratorProtocol {
    var rest: UInt64

    mutating func next() -> Int? {
      if rest == 0 { return nil }
      defer { rest &= rest &- 1 }
      return rest.trailingZeroBitCount
    }
  }
}
