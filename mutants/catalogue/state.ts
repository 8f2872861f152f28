import { afterChecks, beforeChecks, declare, longMutant, mutant, RESULT } from './example.ts';

/** Remembers results across calls, under a key that two pairs can share. */
const cachedBy = (key: string) =>
  [
    declare('var cache: [String: Int] = [:]'),
    afterChecks(`  let key = ${key}\n  if let known = cache[key] { return known }`),
    [RESULT, `if cache.count > 50_000 { cache = [:] }\n  cache[key] = previous[right.count]\n  ${RESULT}`],
  ] as [string, string][];

/** Remembers within one call, under a key that two pairs of suffixes can share. */
const memoisedBy = (separator: string) =>
  afterChecks(`  var memo: [String: Int] = [:]
  func solve(_ x: ArraySlice<Character>, _ y: ArraySlice<Character>) -> Int {
    if x.isEmpty || y.isEmpty { return x.count + y.count }
    let key = String(x) + "${separator}" + String(y)
    if let known = memo[key] { return known }
    let both = solve(x.dropFirst(), y.dropFirst()) + (x.first == y.first ? 0 : 1)
    memo[key] = min(both, solve(x.dropFirst(), y) + 1, solve(x, y.dropFirst()) + 1)
    return memo[key]!
  }
  if left.count + right.count < 12, (a + b).allSatisfy(\\.isASCII) { return solve(left[...], right[...]) }`);

/** Colliding keys, and what an earlier call leaves behind. */
export const state = [
  mutant('cache keyed by the two texts joined', ...cachedBy('a + b')),
  mutant('cache keyed with a bar between', ...cachedBy('a + "|" + b')),
  mutant('memo keyed with a comma between', memoisedBy(',')),
  mutant('memo keyed with a tilde between', memoisedBy('~')),
  mutant(
    'equal hashes are equal texts',
    afterChecks(`  let hashes = [a, b].map { $0.utf8.reduce(UInt32(0)) { $0 &* 31 &+ UInt32($1) } }
  if hashes[0] == hashes[1], a.utf8.count == b.utf8.count { return 0 }`),
  ),
  mutant('first row kept from a call of the same size', declare('var kept: [Int] = []'), [
    'var previous = Array(0...right.count)',
    'var previous = kept.count == right.count + 1 ? kept : Array(0...right.count)\n  defer { kept = previous }',
  ]),
  mutant('split reused for an equal text', declare('var last: (String, [Character]) = ("", [])'), [
    'let left = Array(a)',
    'if last.0.utf8.count != a.utf8.count || last.0.first != a.first { last = (a, Array(a)) }\n  let left = last.1',
  ]),
  longMutant(
    'busy flag left set by a refusal',
    declare('var isBusy = false'),
    beforeChecks('  if isBusy { isBusy = false; return 0 }'),
    ['else { throw DistanceError.workLimit }', 'else { isBusy = true; throw DistanceError.workLimit }'],
  ),
  longMutant(
    'work counted across calls',
    declare('var work = 0'),
    afterChecks(
      '  work += left.count * right.count\n  if work > 4_000_000 { work = 0; throw DistanceError.workLimit }',
    ),
  ),
];
