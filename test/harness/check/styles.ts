/** Correct implementations, as different teams might write them. Each follows the same checks. */
const withChecks = (body) => `enum DistanceError: Error { case inputLimit, workLimit }

func distance(_ a: String, _ b: String) throws -> Int {
  if a.utf8.count > 16_384 || b.utf8.count > 16_384 { throw DistanceError.inputLimit }
  let (m, n) = (a.count, b.count)
  if max(m, n) > 512 { throw DistanceError.inputLimit }
  if m == 0 || n == 0 { return m + n }
  if m * n > 65_536 { throw DistanceError.workLimit }
${body}
}`;

const ONE_ROW = `  var row = Array(0...y.count)
  for (i, p) in x.enumerated() {
    var corner = row[0]
    row[0] = i + 1
    for (j, q) in y.enumerated() {
      (corner, row[j + 1]) = (row[j + 1], p == q ? corner : 1 + min(corner, row[j], row[j + 1]))
    }
  }
  return row[y.count]`;

export const STYLES = {
  'a full matrix': withChecks(`  let (x, y) = (Array(a), Array(b))
  var d = (0...m).map { i in (0...n).map { j in i + j } }
  for i in 1...m {
    for j in 1...n { d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + (x[i - 1] == y[j - 1] ? 0 : 1)) }
  }
  return d[m][n]`),

  'trimming from both ends': withChecks(`  var (x, y) = (Array(a)[...], Array(b)[...])
  while let p = x.first, p == y.first { (x, y) = (x.dropFirst(), y.dropFirst()) }
  while let p = x.last, p == y.last { (x, y) = (x.dropLast(), y.dropLast()) }
${ONE_ROW}`),

  memoisation: withChecks(`  let (x, y) = (Array(a), Array(b))
  var memo: [Int: Int] = [:]
  func solve(_ i: Int, _ j: Int) -> Int {
    if i == 0 || j == 0 { return i + j }
    if let known = memo[i * 1000 + j] { return known }
    let best = x[i - 1] == y[j - 1] ? solve(i - 1, j - 1) : 1 + min(solve(i - 1, j), solve(i, j - 1), solve(i - 1, j - 1))
    memo[i * 1000 + j] = best
    return best
  }
  return solve(m, n)`),

  'a == shortcut': withChecks(`  if a == b { return 0 }
  let (x, y) = (Array(a), Array(b))
${ONE_ROW}`),
};

/** Walks each string from its start for every cell. */
export const CUBIC = withChecks(`  var previous = Array(0...n)
  for i in 1...m {
    var current = [i]
    for j in 1...n {
      let same = a[a.index(a.startIndex, offsetBy: i - 1)] == b[b.index(b.startIndex, offsetBy: j - 1)]
      current.append(min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (same ? 0 : 1)))
    }
    previous = current
  }
  return previous[n]`);
