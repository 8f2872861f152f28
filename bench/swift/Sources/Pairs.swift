import EditDistance
import Foundation

/// Nanoseconds for each pair. The unqualified `distance` is the example's.
func timePairs(_ given: [(String, String)]) throws -> [String: Double] {
  // Where the system finds more characters, the example may refuse a long pair.
  let pairs = given.filter { (try? distance($0, $1)) != nil }
  for (a, b) in pairs {
    let ours = try EditDistance.distance(a, b)
    let near = try EditDistance.distance(a, b, atMost: 2)
    guard near == (ours <= 2 ? ours : nil) else { fatalError("The cut-off form disagrees on \([a, b])") }
    let (swapping, plain) = try (
      a.editDistance(to: b, metric: .osa), a.editDistance(to: b, metric: .levenshtein)
    )
    guard (swapping...2 * swapping).contains(plain) else { fatalError("The metrics disagree on \([a, b])") }
    // Where the system splits a text differently, the example is entitled to another answer.
    guard [a, b].allSatisfy({ graphemes($0) == $0.map(String.init) }) else { continue }
    guard try ours == distance(a, b) else { fatalError("The example disagrees on \([a, b])") }
  }
  func total(_ call: (String, String) throws -> Int) rethrows -> Int {
    try pairs.reduce(0) { try $0 + call($1.0, $1.1) }
  }
  return try race([
    "distance": { try total { try EditDistance.distance($0, $1) } },
    "levenshtein": { try total { try EditDistance.distance($0, $1, metric: .levenshtein) } },
    "osa": { try total { try EditDistance.distance($0, $1, metric: .osa) } },
    "within": { try total { try EditDistance.distance($0, $1, atMost: 2) ?? 3 } },
    "example": { try total { try distance($0, $1) } },
    "graphemes": { total { text, _ in graphemes(text).count } },
    "characters": { total { text, _ in Array(text).count } },
    "preprocess": { try total { text, _ in try preprocess(text).text.utf8.count } },
    "folding": { total { text, _ in foundationFold(text).utf8.count } },
  ]).mapValues { $0 / Double(pairs.count) }
}

private func foundationFold(_ text: String) -> String {
  text.folding(options: [.caseInsensitive, .diacriticInsensitive, .widthInsensitive], locale: nil)
}
