// The app's search.
import Foundation

struct FuzzyMatcher {
  var threshold = 0.7
  var mostMatches = 5

  func isMatch(_ query: String, _ name: String) -> Bool {
    similarity(query, name) >= threshold
  }

  func bestMatches(_ query: String, candidates: [String]) -> [Match] {
    var matches: [Match] = []
    for (position, name) in candidates.enumerated() {
      let score = similarity(query, name)
      if score >= threshold { matches.append(Match(name: name, position: position, score: score)) }
    }
    matches.sort { x, y in x.score == y.score ? x.position < y.position : x.score > y.score }
    return Array(matches.prefix(mostMatches))
  }

  private func similarity(_ query: String, _ name: String) -> Double {
    let (a, b) = (Array(normalize(query)), Array(normalize(name)))
    return 1 - Double(Self.distance(a, b)) / Double(max(a.count, b.count, 1))
  }

  private func normalize(_ text: String) -> String {
    text.folding(options: [.diacriticInsensitive, .widthInsensitive], locale: nil)
      .lowercased()
      .trimmingCharacters(in: .whitespaces)
  }

  /// A swap of neighbours is one edit.
  private static func distance(_ a: [Character], _ b: [Character]) -> Int {
    var above = Array(0...b.count)
    var twoAbove = above
    for i in a.indices {
      var row = [i + 1]
      row.reserveCapacity(above.count)
      for j in b.indices {
        var best = min(above[j] + (a[i] == b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1)
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, twoAbove[j - 1] + 1) }
        row.append(best)
      }
      (twoAbove, above) = (above, row)
    }
    return above[b.count]
  }
}

struct Match {
  let name: String
  let position: Int
  let score: Double
}
