import SwiftUI

struct SearchView: View {
  let names: [String]
  @State private var query = ""

  var body: some View {
    List(FuzzyMatcher().bestMatches(query, candidates: names), id: \.position) { Text($0.name) }
      .searchable(text: $query)
  }
}
