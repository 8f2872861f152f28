import EditDistance
import XCTest

let noSteps = PreprocessingSteps(foldWidth: false, foldCase: false, removeAccents: false, foldVariants: false)

/// A full matrix, with no fast path.
func plainDistance<Element: Equatable>(_ a: [Element], _ b: [Element], _ metric: EditMetric) -> Int {
  var matrix = (0...a.count).map { Array($0...$0 + b.count) }
  for (i, left) in a.enumerated() {
    for (j, right) in b.enumerated() {
      let substitution = matrix[i][j] + (left == right ? 0 : 1)
      matrix[i + 1][j + 1] = min(matrix[i][j + 1] + 1, matrix[i + 1][j] + 1, substitution)
      if metric == .osa, i > 0, j > 0, left == b[j - 1], right == a[i - 1] {
        matrix[i + 1][j + 1] = min(matrix[i + 1][j + 1], matrix[i - 1][j - 1] + 1)
      }
    }
  }
  return matrix[a.count][b.count]
}

/// For comparing texts exactly. `String` would compare them by the system's canonical equivalence.
func scalars(_ text: String) -> [UInt32] { text.unicodeScalars.map(\.value) }

func text(_ scalars: some Sequence<UInt32>) -> String { String(decoding: Array(scalars), as: UTF32.self) }

func normalized(_ text: String, _ steps: PreprocessingSteps = noSteps) throws -> [UInt32] {
  scalars(try preprocess(text, steps: steps, limits: unlimited).text)
}

func assertThrows<Value>(
  _ expected: DistanceError, _ call: @autoclosure () throws -> Value, file: StaticString = #filePath,
  line: UInt = #line
) {
  XCTAssertThrowsError(try call(), file: file, line: line) {
    XCTAssertEqual($0 as? DistanceError, expected, file: file, line: line)
  }
}
