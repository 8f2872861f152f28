/// Answers each operation of docs/protocol.md through the library's public interface.
enum EditParityDriver {
  typealias Request = EditParityTransport.Request

  static let operations = [
    "distance", "limited", "within", "withMetric", "graphemes", "preprocess", "suggest",
  ]

  static func answer(_ request: Request) -> String {
    do {
      return try perform(request)
    } catch DistanceError.inputLimit {
      return "error inputLimit"
    } catch DistanceError.workLimit {
      return "error workLimit"
    } catch {
      return error is OptionError ? "error badOption" : "error \(error)"
    }
  }

  private static func perform(_ request: Request) throws -> String {
    switch request.operation {
    case "distance":
      return String(try distance(request.text(0), request.text(1)))
    case "limited":
      return String(try distance(request.text(1), request.text(2), limits: request.limits))
    case "within":
      let maximum = request.numbers(1)[0]
      return describe(try distance(request.text(2), request.text(3), atMost: maximum, limits: request.limits))
    case "withMetric":
      let (a, b) = (request.text(2), request.text(3))
      guard let metric = request.metric else { return "error badOption" }
      guard let maximum = request.numbers(1).first else { return String(try distance(a, b, metric: metric)) }
      return describe(try distance(a, b, atMost: maximum, metric: metric))
    case "graphemes":
      let characters = graphemes(request.text(0))
      var answer = String(characters.count)
      for character in characters { answer += " " + scalars(of: character) }
      return answer
    case "preprocess":
      let result = try preprocess(request.text(2), steps: request.steps, limits: request.limits)
      return "v\(result.version) \(scalars(of: result.text))"
    case "suggest":
      return describe(try suggest(request))
    default:
      return "error unknownOperation"
    }
  }

  private static func suggest(_ request: Request) throws -> SearchIndex.Suggestions {
    let candidates = stride(from: 7, to: request.count, by: 2).map {
      SearchIndex.Candidate(request.text($0 + 1), category: request.category($0))
    }
    let budget = request.numbers(4)
    return try SearchIndex(candidates, steps: request.steps, limits: request.limits).suggest(
      request.text(6), maxDistance: request.numbers(2).first, limit: request.numbers(3).first,
      category: request.category(5), budget: SearchIndex.Budget(candidates: budget.first, cells: budget.last))
  }

  private static func describe(_ found: Int?) -> String { found.map { String($0) } ?? "further" }

  private static func describe(_ result: SearchIndex.Suggestions) -> String {
    var answer = "v\(result.preprocessingVersion) \(result.status)"
    for match in result.matches {
      answer += " \(match.position):\(match.distance):\(scalars(of: match.text))"
    }
    for group in result.notComputed {
      answer += " \(group.reason)=" + group.positions.map { String($0) }.joined(separator: ",")
    }
    return answer
  }

  private static func scalars(of text: String) -> String {
    var digits = ""
    for scalar in text.unicodeScalars {
      if !digits.isEmpty { digits += " " }
      digits += String(scalar.value, radix: 16, uppercase: true)
    }
    return "[\(digits)]"
  }
}
