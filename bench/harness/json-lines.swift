// The obvious driver: a JSON array of two strings on each line in, a JSON value on each line out.
import Foundation

@main
enum JSONLines {
  static func main() throws {
    let decoder = JSONDecoder()
    while let line = readLine() {
      let pair = try decoder.decode([String].self, from: Data(line.utf8))
      print((try? distance(pair[0], pair[1])).map(String.init) ?? "null")
    }
  }
}
