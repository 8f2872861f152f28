import type { AccentRule, Contract } from '../../../ts-ref/reference/contract.ts';
import type { Ranges, Unicode } from '../../../ts-ref/reference/unicode.ts';
import { accentBases } from '../../contract/accent-bases.ts';
import { packedLiteral } from './swift-literals.ts';
import { scalarMap } from './swift-scalar-tables.ts';
import { keysOf } from './traits.ts';

/** What contract.yaml says, as Swift. */
export function swiftContract(contract: Contract): string {
  const { unicode, limits, preprocessing, search } = contract;
  const { replacements } = preprocessing;
  const constants = {
    'metric: EditMetric': `.${contract.metric}`,
    'unit: Unit': `.${contract.unit}`,
    'bytes: Int': int(limits.bytes),
    'characters: Int': int(limits.characters),
    'cells: Cells': int64(limits.cells),
    'preprocessingVersion: Int': int(preprocessing.version),
    'replacesASCII: Bool': keysOf(replacements).some((scalar) => scalar < 0x80),
    'longestReplacement: Int': Math.max(1, ...Object.values(replacements).map(({ length }) => length)),
    'searchMetric: EditMetric': `.${search.metric}`,
    'maxDistance: Int': int(search.maxDistance),
    'charactersPerTypo: Int?': search.charactersPerTypo ? int(search.charactersPerTypo) : 'nil',
    'limit: Int': int(search.limit),
    'budgetCandidates: Int': int(search.budget.candidates),
    'budgetCells: Cells': int64(search.budget.cells),
  };
  return [
    'extension EditParity {',
    `  /// Version ${contract.version} of the contract. Its scripts and replacements hold Unicode data, under the notice with \`Tables\`.`,
    '  enum Contract {',
    ...Object.entries(constants).map(([name, value]) => `    static var ${name} { ${value} }`),
    '    static let accents: [AccentRule] = [',
    ...preprocessing.accents.map((rule) => `      ${accentRule(rule, unicode)},`),
    '    ]',
    `    static let replacements = ${scalarMap(replacements)}`,
    '  }',
    '}\n',
  ].join('\n');
}

/** `Int` has 32 bits on a watch, where no text or list can be longer than `Int.max`. */
const int = (value: number) => (value < 2 ** 31 ? `${value}` : `Int(clamping: ${int64(value)} as Int64)`);

const int64 = (value: number) => (value < 2 ** 63 ? `${BigInt(value)}` : '.max');

function accentRule(rule: AccentRule, unicode: Unicode): string {
  const list = (ranges: Ranges) => `NumberList(${packedLiteral(ranges.flat())})`;
  return `AccentRule(bases: ${list(accentBases(rule, unicode))}, marks: ${list(rule.marks)})`;
}
