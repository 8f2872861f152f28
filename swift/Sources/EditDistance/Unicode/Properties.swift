extension EditParity {
  /// An entry of `SplitRules.properties`.
  struct Properties {
    let bits: UInt16

    var splitClass: Int { Int(bits & 0x1F) }
    var decomposes: Bool { bits & 0x20 != 0 }
    /// Whether Form C keeps the scalar, and never merges it into one before.
    var isStable: Bool { bits & 0x40 == 0 }
    /// Whether the scalar is a pictograph, a regional indicator, a skin tone, a tag or the keycap.
    var isEmojiPart: Bool { bits & 0x80 != 0 }
    /// 0 for a starter. Marks are put in the order of this number.
    var combiningClass: UInt16 { bits >> 8 }

    /// Whether the scalar is a mark that belongs before one of another class.
    func sorts(before otherClass: UInt16) -> Bool { combiningClass != 0 && combiningClass < otherClass }
  }

  static func properties(of scalar: UInt32) -> Properties {
    Properties(bits: Tables.splitRules.properties[scalar])
  }

  static func combiningClass(of scalar: UInt32) -> UInt16 { properties(of: scalar).combiningClass }
}
