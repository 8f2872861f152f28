// An edit distance as most teams write it: two rows over Swift's own `Character`.
// The algorithm is right, but what counts as one character is left to the operating system.

enum DistanceError: Error {
  case inputLimit
  case workLimit
}

let maxBytes = 16_384
let maxCharacters = 512
let maxCells = 65_536

func distance(_ a: String, _ b: String) throws -> Int {
  guard a.utf8.count <= maxBytes, b.utf8.count <= maxBytes else { throw DistanceError.inputLimit }
  let left = Array(a)
  let right = Array(b)
  guard left.count <= maxCharacters, right.count <= maxCharacters else { throw DistanceError.inputLimit }
  if left.isEmpty { return right.count }
  if right.isEmpty { return left.count }
  guard left.count * right.count <= maxCells else { throw DistanceError.workLimit }

  var previous = Array(0...right.count)
  var current = previous
  for i in 1...left.count {
    current[0] = i
    for j in 1...right.count {
      let cost = left[i - 1] == right[j - 1] ? 0 : 1
      current[j] = min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)
    }
    swap(&previous, &current)
  }
  return previous[right.count]
}
