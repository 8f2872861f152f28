import EditDistance
import Malloc

struct SearchFigures: Encodable {
  let times: [String: Double]
  let bytes: Double
  /// For each query, the distance of the best match.
  let nearest: [Int?]
}

func timeSearch(words: [String], queries: [String]) throws -> SearchFigures {
  let before = bytesInUse()
  let index = SearchIndex(words)
  let bytes = Double(bytesInUse() - before) / Double(words.count)
  let tenfold = "abcdefghij".flatMap { letter in words.map { "\($0)\(letter)" } }
  func build(_ words: [String]) throws -> Int { try SearchIndex(words).suggest("").matches.count }

  var times = try race(
    [
      "suggest": { try queries.reduce(0) { try $0 + index.suggest($1, maxDistance: 2).matches.count } },
      "build": { try build(words) },
    ], rounds: 5)
  times["buildTenfold"] = try min(time { try build(tenfold) }, time { try build(tenfold) })
  let nearest = try queries.map { try index.suggest($0, maxDistance: 2).matches.first?.distance }
  return SearchFigures(times: times, bytes: bytes, nearest: nearest)
}
