import { afterChecks, afterRow, CELL, declare, longMutant, mutant, RESULT, TABLE } from './example.ts';

const band = (width: number) =>
  [CELL, `abs(i - j) > ${width} + abs(left.count - right.count) ? 9999 : ${CELL}`] as [string, string];

/** Myers' algorithm in one word, used up to `longest` characters. */
const bitParallel = (longest: number, word: string) =>
  afterChecks(`  if left.count <= ${longest} {
    var masks: [Character: ${word}] = [:]
    for (bit, letter) in left.enumerated() { masks[letter, default: 0] |= 1 &<< ${word}(bit) }
    var (plus, minus, score) = (${word}.max, ${word}(0), left.count)
    let top: ${word} = 1 &<< ${word}(left.count - 1)
    for letter in right {
      let equal = masks[letter, default: 0] | minus
      let zero = (((equal & plus) &+ plus) ^ plus) | equal
      let (up, down) = (minus | ~(zero | plus), plus & zero)
      score += (up & top != 0 ? 1 : 0) - (down & top != 0 ? 1 : 0)
      (plus, minus) = ((down << 1) | ~(zero | (up << 1 | 1)), (up << 1 | 1) & zero)
    }
    return score
  }`);

/** The recurrence, narrow integers, bands, and faults at one length. */
export const arithmetic = [
  mutant('substitution costs two', ['? 0 : 1', '? 0 : 2']),
  mutant('first column never filled', ['current[0] = i', 'current[0] = 0']),
  mutant('first row never filled', ['Array(0...right.count)', 'Array(repeating: 0, count: right.count + 1)']),
  mutant('empty first input traps', ['if left.isEmpty { return right.count }', '']),
  mutant(
    'a swap is one edit',
    ['var current = previous', 'var current = previous\n  var older = previous'],
    afterRow('    older = previous'),
    [
      CELL,
      `${CELL}
      if i > 1, j > 1, left[i - 1] == right[j - 2], left[i - 2] == right[j - 1] { current[j] = min(current[j], older[j - 2] + 1) }`,
    ],
  ),
  mutant('no insertion after the first column', [
    CELL,
    `i == 1 ? ${CELL} : min(previous[j] + 1, previous[j - 1] + cost)`,
  ]),
  longMutant('cells wrap at 256', [CELL, `Int(UInt8(truncatingIfNeeded: ${CELL}))`]),
  longMutant('result saturates at 255', [RESULT, 'return min(previous[right.count], 255)']),
  longMutant('cells trap past Int8', [CELL, `Int(Int8(${CELL}))`]),
  longMutant('band of 8', band(8)),
  longMutant('band of 64', band(64)),
  longMutant('one word used for 65 characters', bitParallel(65, 'UInt64')),
  longMutant('one word used for 33 characters', bitParallel(33, 'UInt32')),
  longMutant(
    'characters numbered in a byte',
    TABLE,
    afterChecks(`  var numbers: [Character: Int] = [:]
  for letter in left + right where numbers[letter] == nil { numbers[letter] = numbers.count }
  return table(left.map { numbers[$0]! & 255 }, right.map { numbers[$0]! & 255 })`),
  ),
  longMutant('wrong at 100 characters only', [RESULT, `${RESULT} + (left.count == 100 ? 1 : 0)`]),
  longMutant('wrong at 16 by 16 only', [
    RESULT,
    `${RESULT} + (left.count == 16 && right.count == 16 ? 1 : 0)`,
  ]),
  longMutant(
    'last character lost at 384',
    TABLE,
    afterChecks('  if right.count == 384 { return table(left, Array(right.dropLast())) }'),
  ),
  longMutant(
    'fixed buffer of 300',
    declare('var scratch = [Int](repeating: 0, count: 300)'),
    afterChecks('  scratch[right.count] = 0'),
  ),
];
