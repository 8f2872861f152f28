/// Serves a team's calls. The harness compiles this apart from their code.
public enum EditParityAdapter {
  /// A call, by its shape. Each starts on the main actor, from where code of any isolation can be awaited.
  public enum Call {
    /// A pair whose answer is an integer or else `error nil`.
    case distance(@MainActor (String, String) async throws -> Any)
    case pair(@MainActor (String, String) async throws -> Any)
    case cutOff(@MainActor (String, String, Int) async throws -> Any)
    case text(@MainActor (String) async throws -> Any)
    case search(@MainActor (String, [String]) async throws -> Any)
  }

  /// The operations of the shipped library's driver, and how it answers the fields of a request.
  public typealias Driver = (
    operations: [String], answer: @MainActor ([UnsafeBufferPointer<UInt8>]) -> String
  )

  @MainActor private static var branches: Branches?

  /// Adds the operation `branches`.
  @MainActor
  public static func watchCounters(from start: UnsafePointer<UInt64>, to end: UnsafePointer<UInt64>) {
    branches = Branches(counters: UnsafeBufferPointer(start: start, count: end - start))
  }

  @MainActor
  public static func serve(_ calls: [(operation: String, call: Call)], driver: Driver? = nil) async {
    let names = calls.map { Array($0.operation.utf8) }
    let others = (driver?.operations ?? []) + (branches == nil ? [] : ["branches"])
    var channel = EditParityTransport.Channel(operations: calls.map(\.operation) + others)
    var candidates: [String] = []
    while channel.advance() {
      if let index = names.firstIndex(where: channel.request.fields[0].elementsEqual) {
        channel.reply(await answer(channel.request, by: calls[index].call, among: candidates))
        branches?.endCase()
      } else if channel.request.fields[0].elementsEqual("branches".utf8), let report = branches?.take() {
        channel.reply(report)
      } else if channel.request.operation == "candidates" {
        candidates = (0..<channel.request.count).map(channel.request.text)
        channel.reply(String(candidates.count))
      } else {
        channel.reply(driver?.answer(channel.request.fields) ?? "error unknownOperation")
        branches?.endCase()
      }
    }
  }

  @MainActor
  private static func answer(
    _ request: EditParityTransport.Request, by call: Call, among candidates: [String]
  ) async -> String {
    do {
      switch call {
      case .distance(let body):
        let digits = json(try await body(request.text(0), request.text(1)))
        return digits == "null" ? "error nil" : digits
      case .pair(let body):
        return json(try await body(request.text(0), request.text(1)))
      case .cutOff(let body):
        return json(try await body(request.text(0), request.text(1), Int(request.text(2)) ?? .max))
      case .text(let body):
        return json(try await body(request.text(0)))
      case .search(let body):
        return json(try await body(request.text(0), candidates))
      }
    } catch {
      return "error " + name(of: error).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
  }
}
