import type { Unit } from '../../ts-ref/reference/contract.ts';
import type { Edit } from '../mutant.ts';
import { afterChecks, beforeSplit, CELL, editingVariant, splitBy } from './example-ts.ts';

const [SCALARS, UNITS] = ['[...text.toWellFormed()]', "text.toWellFormed().split('')"];
const inUnit = (unit: Unit, split: string) =>
  editingVariant({ name: `in ${unit}`, edits: [splitBy(split)], choices: { unit } });
const [scalar, utf16] = [inUnit('scalar', SCALARS), inUnit('utf16', UNITS)];

const CHECKS = ['MAX_BYTES = 16_384', 'MAX_CHARACTERS = 512', 'MAX_CELLS = 65_536'];
const lifted = (check: string) => check.replace(/\d.*/, 'Infinity');
const unlimited = editingVariant({
  name: 'in utf16 with no limits',
  edits: [splitBy(UNITS), ...CHECKS.map((check): Edit => [check, lifted(check)])],
  choices: { unit: 'utf16', limits: { bytes: Infinity, characters: Infinity, cells: Infinity } },
});

/** Under the exact units, and with no limits. */
export const choices = [
  scalar.mutant('scalars: counts UTF-16 units', [SCALARS, UNITS]),
  scalar.mutant('scalars: composes first', [SCALARS, '[...text.toWellFormed().normalize()]']),
  scalar.mutant('scalars: compared by equivalence', [SCALARS, `${SCALARS}.map((one) => one.normalize())`]),
  scalar.mutant('scalars: compared by their first unit', [SCALARS, `${SCALARS}.map((one) => one[0])`]),
  scalar.mutant('scalars: CR LF is one', [SCALARS, 'text.toWellFormed().match(/\\r\\n|./gsu) ?? []']),
  scalar.longMutant('scalars: character limit in UTF-16 units', [
    'left.length > MAX_CHARACTERS',
    'a.length > MAX_CHARACTERS',
  ]),
  scalar.longMutant('scalars: work limit in UTF-16 units', [
    'left.length * right.length',
    'a.length * b.length',
  ]),
  scalar.longMutant(
    'scalars: long texts split by unit',
    beforeSplit(`  if (text.length > 128) return ${UNITS};`),
  ),
  utf16.mutant('units: counts scalars', [UNITS, SCALARS]),
  utf16.mutant('units: held in bytes', [UNITS, `${UNITS}.map((unit) => String(unit.charCodeAt(0) & 255))`]),
  utf16.mutant(
    'units: equivalent texts are equal',
    afterChecks('  if (a.normalize() === b.normalize()) return 0;'),
  ),
  utf16.mutant('units: read with codePointAt', [
    UNITS,
    `${UNITS}.map((_, at) => String(text.toWellFormed().codePointAt(at)))`,
  ]),
  utf16.longMutant('units: character limit in scalars', [
    'right.length > MAX_CHARACTERS',
    '[...b].length > MAX_CHARACTERS',
  ]),
  utf16.longMutant('units: work limit in scalars', [
    'left.length * right.length',
    '[...a].length * [...b].length',
  ]),
  ...CHECKS.map((check) => unlimited.longMutant(`no limits: still has ${check}`, [lifted(check), check])),
  unlimited.longMutant('no limits: cells held in 16 bits', [CELL, `${CELL} & 0xffff`]),
  unlimited.longMutant(
    'no limits: a buffer of 1,024',
    afterChecks('  if (left.length > 2 ** 10) left.length = 2 ** 10;'),
  ),
];
