/** Ways to edit examples/edit-distance.swift. */
import type { Edit } from '../mutant.ts';
import { before, editing } from './editing.ts';

export const { mutant, longMutant } = editing('examples/edit-distance.swift');

export const declare = before('let maxBytes');
export const beforeChecks = before('  guard a.utf8.count');
export const afterBytes = before('  let left = Array(a)');
export const beforeWork = before('  guard left.count * right.count');
export const afterChecks = before('  var previous = ');
export const afterRow = before('    swap(&previous');

export const FOUNDATION: Edit = ['enum DistanceError', 'import Foundation\nenum DistanceError'];
export const RESULT = 'return previous[right.count]';
export const CELL = 'min(previous[j] + 1, current[j - 1] + 1, previous[j - 1] + cost)';

/** `expression` makes an array from `text`. */
export const splitBy = (expression: string): Edit => [
  'let left = Array(a)\n  let right = Array(b)',
  `let split = { (text: String) in ${expression} }\n  let left = split(a)\n  let right = split(b)`,
];

/** `expression` compares the characters `x` and `y`. */
export const sameIf = (expression: string): Edit => [
  'let cost = left[i - 1] == right[j - 1]',
  `let (x, y) = (left[i - 1], right[j - 1])\n      let cost = (${expression})`,
];

/** Runs the table on what `code` leaves in `x` and `y`, which start as the two arrays of characters. */
export const trimmed = (code: string) => `  var (x, y) = (left[...], right[...])
  ${code}
  if x.isEmpty || y.isEmpty { return x.count + y.count }
  if x.count < left.count || y.count < right.count { return table(Array(x), Array(y)) }`;

export const TRIM_PREFIX = 'while let p = x.first, p == y.first { x.removeFirst(); y.removeFirst() }';
export const TRIM_SUFFIX = 'while let p = x.last, p == y.last { x.removeLast(); y.removeLast() }';

/** A correct distance of any two arrays, for fast paths to call. */
export const TABLE = declare(`func table<T: Equatable>(_ x: [T], _ y: [T]) -> Int {
  var row = Array(0...y.count)
  for (r, p) in x.enumerated() {
    var corner = row[0]
    row[0] = r + 1
    for (c, q) in y.enumerated() {
      (corner, row[c + 1]) = (row[c + 1], min(row[c] + 1, row[c + 1] + 1, corner + (p == q ? 0 : 1)))
    }
  }
  return row[y.count]
}`);
