/// Says how this runtime's `Character` splits and compares a pair. See "Probes" in docs/protocol.md.
@main
enum Probe {
  static func main() {
    EditParityTransport.serve(operations: ["probe"]) { request in
      let (a, b) = (request.text(0), request.text(1))
      var numbers: [Character: Int] = [:]
      func numbered(_ text: String) -> String {
        text.map { character in
          let number = numbers[character] ?? numbers.count
          numbers[character] = number
          return String(number)
        }
        .joined(separator: " ")
      }
      return [a == b ? "1" : "0", numbered(a), numbered(b)].joined(separator: "\t")
    }
  }
}
