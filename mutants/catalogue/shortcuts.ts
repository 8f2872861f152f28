import {
  afterChecks,
  afterRow,
  longMutant,
  mutant,
  TABLE,
  TRIM_PREFIX,
  TRIM_SUFFIX,
  trimmed,
} from './example.ts';

const fastPath = (condition: string, view: string) =>
  afterChecks(`  if ${condition} { return table(Array(a.${view}), Array(b.${view})) }`);

/** Fast paths and trimming. */
export const shortcuts = [
  mutant('ASCII path forgets CR LF', TABLE, fastPath('(a + b).utf8.allSatisfy({ $0 < 128 })', 'utf8')),
  mutant('ASCII path tests one input', TABLE, fastPath('a.utf8.allSatisfy({ $0 > 31 && $0 < 128 })', 'utf8')),
  mutant(
    'scalar path when nothing combines',
    TABLE,
    fastPath('a.unicodeScalars.count == left.count, b.unicodeScalars.count == right.count', 'unicodeScalars'),
  ),
  mutant(
    'scalar path below U+0370',
    TABLE,
    fastPath('(a + b).unicodeScalars.allSatisfy({ $0.value > 31 && $0.value < 0x370 })', 'unicodeScalars'),
  ),
  mutant(
    'equal lengths count mismatches',
    afterChecks('  if left.count == right.count { return zip(left, right).filter { $0 != $1 }.count }'),
  ),
  mutant(
    'one character is one edit from any other text',
    afterChecks('  if left.count == 1, left != right { return right.count }'),
  ),
  mutant(
    'prefix test on bytes',
    afterChecks('  if a.utf8.starts(with: b.utf8) { return left.count - right.count }'),
  ),
  mutant(
    'anagrams are two edits apart',
    afterChecks('  if left != right, left.sorted() == right.sorted() { return 2 }'),
  ),
  mutant(
    'prefix and suffix overlap',
    TABLE,
    afterChecks(`  let head = zip(left, right).prefix { $0 == $1 }.count
  let tail = zip(left.reversed(), right.reversed()).prefix { $0 == $1 }.count
  return table(Array(left.dropFirst(head).dropLast(tail)), Array(right.dropFirst(head).dropLast(tail)))`),
  ),
  mutant(
    'prefix trimmed by scalars',
    TABLE,
    afterChecks(`  let head = zip(a.unicodeScalars, b.unicodeScalars).prefix { $0 == $1 }.count
  let rest = [a, b].map { Array(String(String.UnicodeScalarView($0.unicodeScalars.dropFirst(head)))) }
  return table(rest[0], rest[1])`),
  ),
  mutant(
    'suffix trimmed by scalars',
    TABLE,
    afterChecks(`  let tail = zip(a.unicodeScalars.reversed(), b.unicodeScalars.reversed()).prefix { $0 == $1 }.count
  let rest = [a, b].map { Array(String(String.UnicodeScalarView($0.unicodeScalars.dropLast(tail)))) }
  return table(rest[0], rest[1])`),
  ),
  mutant(
    'trimming returns the wrong remainder',
    TABLE,
    afterChecks(trimmed(`${TRIM_PREFIX}\n${TRIM_SUFFIX}\nif y.isEmpty { return y.count }`)),
  ),
  longMutant(
    'gives up past ten edits',
    afterRow('    if current.min()! > 10 { return max(left.count, right.count) }'),
  ),
  longMutant(
    'gives up on a large length difference',
    afterChecks('  if abs(left.count - right.count) > 100 { return max(left.count, right.count) }'),
  ),
];
