extension EditParity {
  /// Makes the contract's replacements in Form D, in memory that has room for `Contract.longestReplacement`.
  ///
  /// A part of an emoji stays joined to the last scalar kept, or stays apart. Where removing the scalars just
  /// before it would split it off, the last of them stays; where that would join it, they all do.
  static func replaceVariants(in scalars: Numbers, into room: Numbers) -> Numbers {
    let (rules, replacements) = (Tables.splitRules, Contract.replacements)
    var (original, replaced) = (Splitter(rules), Splitter(rules))
    var result = Decomposition(in: room)
    func keep(_ scalar: UInt32) {
      replaced.take(properties(of: scalar))
      result.append(scalar)
    }

    var removed = 0
    var wasJoined = false
    for (index, scalar) in scalars.enumerated() {
      let properties = properties(of: scalar)
      original.take(properties)
      wasJoined = original.isJoined && (removed == 0 || wasJoined)
      if replacements.has(scalar) {
        for part in replacements[scalar] { keep(part) }
        removed = replacements[scalar].isEmpty ? removed + 1 : 0
      } else {
        if properties.isEmojiPart, wasJoined != replaced.wouldJoin(properties) {
          for spared in scalars[..<index].suffix(wasJoined ? min(removed, 1) : removed) {
            keep(spared)
          }
        }
        keep(scalar)
        removed = 0
      }
    }
    return result.finish()
  }
}
