import type { AccentRule, Contract } from '../../../ts-ref/reference/contract.ts';
import type { Ranges, Unicode } from '../../../ts-ref/reference/unicode.ts';
import { packedLiteral } from './swift-literals.ts';

/** What contract.yaml says, as Swift. */
export function swiftContract(contract: Contract): string {
  const { unicode, limits, preprocessing, search } = contract;
  const numbers = {
    ...limits,
    preprocessingVersion: preprocessing.version,
    maxDistance: search.maxDistance,
    limit: search.limit,
    budgetCandidates: search.budget.candidates,
    budgetCells: search.budget.cells,
  };
  return [
    'extension EditParity {',
    `  /// Version ${contract.version} of the contract. Its scripts are Unicode data, under the notice with \`Tables\`.`,
    '  enum Contract {',
    // `Int` has 32 bits on some watches.
    ...Object.entries(numbers).map(
      ([name, value]) =>
        `    static var ${name}: Int { ${value < 2 ** 31 ? value : `Int(clamping: ${value} as Int64)`} }`,
    ),
    '    static let accents: [AccentRule] = [',
    ...preprocessing.accents.map((rule) => `      ${accentRule(rule, unicode)},`),
    '    ]',
    '  }',
    '}\n',
  ].join('\n');
}

function accentRule({ scripts, bases, except, marks }: AccentRule, unicode: Unicode): string {
  const included = [...scripts.flatMap((script) => unicode.data.script[script] ?? []), ...bases];
  const list = (ranges: Ranges) => `NumberList(${packedLiteral(ranges.flat())})`;
  return `AccentRule(bases: ${list(except.reduce(without, included))}, marks: ${list(marks)})`;
}

function without(ranges: Ranges, [from, to]: Ranges[number]): Ranges {
  return ranges
    .flatMap(
      ([first, last]): Ranges => [
        [first, Math.min(last, from - 1)],
        [Math.max(first, to + 1), last],
      ],
    )
    .filter(([first, last]) => first <= last);
}
