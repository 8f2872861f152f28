import EditDistance

func timeExtremes() throws -> [String: Double] {
  let huge = String(repeating: "a", count: 100_000_000)
  let mixed = "a" + String(repeating: "\u{301}\u{323}", count: 4000)
  let sorted = "a" + String(repeating: "\u{323}", count: 4000) + String(repeating: "\u{301}", count: 4000)
  let roomy = DistanceLimits(bytes: .max)
  let answers = try [EditDistance.distance(mixed, sorted, limits: roomy), distance(mixed, sorted)]
  guard answers == [0, 0] else { fatalError("Equivalent marks are \(answers) apart") }

  // One refusal is quicker than reading the clock.
  let refusals = 1000
  var times = try race([
    "refusal": { (0..<refusals).reduce(0) { sum, _ in sum + ((try? huge.editDistance(to: "a")) ?? 1) } },
    "marks": { try EditDistance.distance(mixed, sorted, limits: roomy) },
    "exampleMarks": { try distance(mixed, sorted) },
  ])
  times["refusal"]? /= Double(refusals)
  return times
}

/// Each call unpacks the tables that those before it did not need.
func timeFirstCalls() throws -> [String: Double] {
  [
    "ascii": try time { try EditDistance.distance("kitten", "sitting") },
    "mark": try time { try EditDistance.distance("caf\u{E9}", "cafe\u{301}") },
    "preprocess": try time { try preprocess("Caf\u{E9}").text.utf8.count },
  ]
}
