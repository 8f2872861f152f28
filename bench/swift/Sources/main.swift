// Takes the name of a benchmark, and lists of texts on standard input. Prints its figures as JSON.
import Foundation

// A NUL ends each text, and U+0001 each list.
let lists = FileHandle.standardInput.readDataToEndOfFile().split(separator: 1).map { list in
  list.split(separator: 0, omittingEmptySubsequences: false).dropLast().map {
    String(decoding: $0, as: UTF8.self)
  }
}

func report(_ figures: some Encodable) throws {
  print(String(decoding: try JSONEncoder().encode(figures), as: UTF8.self))
}

switch CommandLine.arguments[1] {
case "pairs": try report(timePairs(Array(zip(lists[0], lists[1]))))
case "search": try report(timeSearch(words: lists[0], queries: lists[1]))
case "extremes": try report(timeExtremes())
case "first": try report(timeFirstCalls())
default: fatalError("No benchmark is named \(CommandLine.arguments[1])")
}
