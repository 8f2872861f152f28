version: 2
targets:
  web:
    ts: web/fuzzy.ts
  ios:
    swift: [ios]
compare:
  is-match:
    web: isMatch(a, b)
    ios: FuzzyMatcher().isMatch(a, b)
  ranking:
    web: bestMatches(query, candidates).map((m) => m.name)
    ios: 'FuzzyMatcher().bestMatches(query, candidates: candidates).map(\.name)'
data: data/products.csv#name
queries: data/queries.txt
