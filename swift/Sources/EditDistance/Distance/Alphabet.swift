extension EditParity {
  /// Numbers the characters of a pair of texts, so that two get one number just when they are the same.
  ///
  /// It is a trie, kept in a hash table, of each grapheme's scalars in Form C or of each code unit alone.
  /// A character's number is that of its node.
  struct Alphabet {
    /// For each node, its parent and its scalar. Node 0 is the root, and has neither.
    private let edges: UnsafeMutableBufferPointer<UInt64>
    /// Nodes by the hash of their edge, and 0 in a free slot. The count is a power of two.
    private let slots: Numbers
    private var size: UInt32 = 1

    /// Lends both texts as numbers, with a number that is above them all.
    @inline(__always)
    static func spell(
      _ a: Bytes, _ b: Bytes,
      _ body: (UnsafeBufferPointer<UInt32>, UnsafeBufferPointer<UInt32>, Int) throws -> Int
    ) rethrows -> Int {
      let bytes = a.count + b.count
      // A character that is not in Form C leaves its own nodes behind.
      let nodes = bytes * (1 + Tables.mostScalarsPerByte)
      return try withScratch(bytes, of: UInt32.self) { numbers in
        try withScratch(nodes + 1, of: UInt64.self) { edges in
          try withScratch(1 &<< (Int.bitWidth - nodes.leadingZeroBitCount), of: UInt32.self) { slots in
            slots.initialize(repeating: 0)
            var alphabet = Alphabet(edges: edges, slots: slots)
            let rules = Tables.splitRules
            let left = alphabet.spell(a, rules, into: numbers)
            let right = alphabet.spell(b, rules, into: Numbers(rebasing: numbers[left.count...]))
            return try body(left, right, Int(alphabet.size))
          }
        }
      }
    }

    private mutating func spell(_ text: Bytes, _ rules: SplitRules, into numbers: Numbers)
      -> UnsafeBufferPointer<UInt32>
    {
      if Contract.unit != .grapheme {
        let units = codeUnits(of: text, into: numbers)
        for index in units.indices { units[index] = child(of: 0, by: units[index]) }
        return UnsafeBufferPointer(units)
      }
      var scalars = ScalarReader(text, rules: rules)
      var count = 0
      while !scalars.isAtEnd {
        let start = scalars.offset
        var node: UInt32 = 0
        var (isNormal, lastClass) = (true, 0 as UInt16)
        repeat {
          let properties = scalars.properties
          if !properties.isStable || properties.sorts(before: lastClass) { isNormal = false }
          lastClass = properties.combiningClass
          node = child(of: node, by: scalars.current)
          scalars.advance()
        } while !scalars.isAtBreak
        numbers[count] = isNormal ? node : number(ofNormalized: Bytes(rebasing: text[start..<scalars.offset]))
        count &+= 1
      }
      return UnsafeBufferPointer(rebasing: numbers[..<count])
    }

    @inline(never)
    private mutating func number(ofNormalized character: Bytes) -> UInt32 {
      withScratch(character.count * Tables.mostScalarsPerByte, of: UInt32.self) { room in
        compose(decompose(character, into: room)).reduce(0) { child(of: $0, by: $1) }
      }
    }

    @inline(__always)
    private mutating func child(of parent: UInt32, by scalar: UInt32) -> UInt32 {
      let edge = UInt64(parent) << 32 | UInt64(scalar)
      var slot = Int(truncatingIfNeeded: (edge &* 0x9E37_79B9_7F4A_7C15) >> 32)
      while true {
        slot &= slots.count &- 1
        let node = slots[slot]
        if node == 0 { break }
        if edges[Int(node)] == edge { return node }
        slot &+= 1
      }
      defer { size += 1 }
      slots[slot] = size
      edges[Int(size)] = edge
      return size
    }
  }
}
