import {
  afterBytes,
  beforeChecks,
  beforeWork,
  FOUNDATION,
  longMutant,
  TABLE,
  TRIM_PREFIX,
  trimmed,
} from './example.ts';

const BYTES = 'a.utf8.count <= maxBytes, b.utf8.count <= maxBytes';
const CHARACTERS = 'left.count <= maxCharacters, right.count <= maxCharacters';
const CELLS = 'left.count * right.count <= maxCells';

export const limits = [
  longMutant('byte limit one too low', [BYTES, 'a.utf8.count < maxBytes, b.utf8.count < maxBytes']),
  longMutant('byte limit one too high', ['16_384', '16_385']),
  longMutant('byte limit on the first input only', [BYTES, 'a.utf8.count <= maxBytes']),
  longMutant('byte limit in UTF-16 units', [BYTES, 'a.utf16.count <= maxBytes, b.utf16.count <= maxBytes']),
  longMutant('byte limit on the sum', [BYTES, 'a.utf8.count + b.utf8.count <= maxBytes']),
  longMutant('byte limit after composing', FOUNDATION, [
    BYTES,
    '[a, b].allSatisfy({ $0.precomposedStringWithCanonicalMapping.utf8.count <= maxBytes })',
  ]),
  longMutant('byte limit gives workLimit', [
    'maxBytes else { throw DistanceError.inputLimit',
    'maxBytes else { throw DistanceError.workLimit',
  ]),
  longMutant('character limit one too low', ['= 512', '= 511']),
  longMutant('character limit one too high on the second input', [
    'right.count <= maxCharacters',
    'right.count <= maxCharacters + 1',
  ]),
  longMutant('character limit in scalars', [
    CHARACTERS,
    'max(a.unicodeScalars.count, b.unicodeScalars.count) <= maxCharacters',
  ]),
  longMutant('character limit on the shorter input', [
    CHARACTERS,
    'min(left.count, right.count) <= maxCharacters',
  ]),
  longMutant('long input cut, not refused', ['Array(b)', 'Array(b.prefix(maxCharacters))']),
  longMutant('work limit one too low', [CELLS, 'left.count * right.count < maxCells']),
  longMutant('work limit counts the border', [CELLS, '(left.count + 1) * (right.count + 1) <= maxCells']),
  longMutant('work limit as a side of 256', [CELLS, 'left.count <= 256 || right.count <= 256']),
  longMutant('work limit by a rounded quotient', [
    CELLS,
    'left.count <= (maxCells + right.count - 1) / right.count',
  ]),
  longMutant('work limit in bytes', [CELLS, 'a.utf8.count * b.utf8.count <= maxCells']),
  longMutant('work limit after trimming', TABLE, beforeWork(trimmed(TRIM_PREFIX))),
  longMutant(
    'work limit before the character limit',
    afterBytes('  if a.count * b.count > maxCells { throw DistanceError.workLimit }'),
  ),
  longMutant('empty input before the limits', beforeChecks('  if a.isEmpty { return b.count }')),
  longMutant(
    'equal inputs before the limits',
    beforeChecks('  if a.utf8.elementsEqual(b.utf8) { return 0 }'),
  ),
  longMutant('equal inputs before the work limit', beforeWork('  if left == right { return 0 }')),
];
