extension EditParity {
  /// What a `SearchIndex` knows about its candidates.
  struct Catalog: Sendable {
    struct Entry: Sendable {
      let original: String
      /// A number from `categories`, or 0 for none.
      let category: Int
      /// In characters, after preprocessing; -1 when the candidate was refused.
      let length: Int
    }

    let steps: PreprocessingSteps
    let limits: DistanceLimits
    /// By position.
    private(set) var entries: [Entry] = []
    /// By length.
    private(set) var shelves: [Shelf] = []
    /// The positions of the candidates that are over the input limits.
    private(set) var refused: [Int] = []
    private(set) var categories: [[UInt8]: Int] = [:]

    init(steps: PreprocessingSteps, limits: DistanceLimits, capacity: Int) {
      entries.reserveCapacity(capacity)
      self.steps = steps
      self.limits = limits
    }

    mutating func add(_ candidate: SearchIndex.Candidate) {
      var length = -1
      if let folded = try? fold(candidate.text, steps: steps, limits: limits) {
        withBytes(of: folded) { text in
          let sketch = Sketch(text)
          length = sketch.length
          while shelves.count <= length { shelves.append(Shelf()) }
          shelves[length].add(text, sketch, position: entries.count)
        }
      } else {
        refused.append(entries.count)
      }
      let category = candidate.category.map { number(ofCategory: $0) } ?? 0
      entries.append(Entry(original: candidate.text, category: category, length: length))
    }

    private mutating func number(ofCategory name: String) -> Int {
      let key = canonicalSpelling(of: name)
      if let known = categories[key] { return known }
      categories[key] = categories.count + 1
      return categories.count
    }
  }

  /// The same for equivalent texts. `String`'s own equality would go by the system's Unicode version.
  static func canonicalSpelling(of text: String) -> [UInt8] {
    let noSteps = PreprocessingSteps(
      foldWidth: false, foldCase: false, removeAccents: false, foldVariants: false)
    return Array(fold(text, steps: noSteps).utf8)
  }
}
