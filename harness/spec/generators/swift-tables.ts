/** Unicode's data, laid out as swift/Sources/EditDistance/Unicode reads it. */

import { decompose } from '../../../ts-ref/reference/normalization.ts';
import { textOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { scalarsIn } from '../../contract/ranges.ts';
import { unicodeLicence } from '../../contract/unicode.ts';
import { BREAK_STATES, SPLIT_CLASSES, transition } from './break-machine.ts';
import { packedLiteral, swiftComment } from './swift-literals.ts';
import { scalarMap, scalarTable } from './swift-scalar-tables.ts';
import { decompositions, isComposed, keysOf, type Mapping, traitsOf } from './traits.ts';

export function swiftTables(unicode: Unicode): string {
  const { data } = unicode;
  return `${swiftComment(unicodeLicence())}

extension EditParity {
  /// Unicode ${data.version}.
  enum Tables {
    static var version: Int { ${Number.parseInt(data.version, 10)} }

    /// How far decomposing and folding can grow a text.
    static var mostScalarsPerByte: Int { ${mostScalarsPerByte(unicode)} }

    static let splitRules = SplitRules(
      properties: ${scalarTable(properties(unicode))},
      transitions: NumberList(${packedLiteral(transitions())}))

    /// Complete, and without Hangul syllables.
    static let decompositions = ${scalarMap(decompositions(unicode))}

    /// For each starter: a scalar that it composes with, their composite, and so on.
    static let compositions = ${scalarMap(compositions(unicode))}

    static let widthFolding = ${scalarMap(data.widthFolding)}

    static let caseFolding = ${scalarMap(data.caseFolding)}
  }
}
`;
}

function mostScalarsPerByte(unicode: Unicode): number {
  const { decomposition, widthFolding, caseFolding } = unicode.data;
  const growth = (scalar: number, start: number[]) =>
    decompose(
      decompose(start, unicode).flatMap((part) => caseFolding[part] ?? part),
      unicode,
    ).length / Buffer.byteLength(textOf([scalar]));
  const growths = [decomposition, widthFolding, caseFolding]
    .flatMap(keysOf)
    .flatMap((scalar) => [growth(scalar, [scalar]), growth(scalar, widthFolding[scalar] ?? [])]);
  return Math.ceil(Math.max(...growths));
}

/** A state's number is where its row starts. */
function transitions(): number[] {
  return BREAK_STATES.flatMap((from) =>
    SPLIT_CLASSES.map((next) => {
      const { state, joins } = transition(from, next);
      return 2 * BREAK_STATES.indexOf(state) * SPLIT_CLASSES.length + Number(joins);
    }),
  );
}

function properties(unicode: Unicode): [scalar: number, value: number][] {
  const { breakClass, conjunctClass, combiningClass, pictographic, decomposition } = unicode.data;
  const unstable = unstableScalars(unicode);
  const ranges = [breakClass, conjunctClass, combiningClass].flatMap((property) => Object.values(property));
  const notable = new Set([
    ...keysOf(decomposition),
    ...unstable,
    ...scalarsIn([...ranges, pictographic].flat()),
  ]);
  return [...Uint32Array.from(notable).sort()].map((scalar) => [
    scalar,
    traitsOf(scalar, unicode, unstable.has(scalar)),
  ]);
}

/** Those that Form C replaces, or may merge into a scalar before. */
function unstableScalars(unicode: Unicode): Set<number> {
  const { breakClass, decomposition } = unicode.data;
  const seconds = new Set([
    ...[...unicode.compositions.keys()].map((pair) => Number(pair.split(',')[1])),
    ...scalarsIn([...breakClass.V, ...breakClass.T]),
  ]);
  const composites = keysOf(decomposition).filter(
    (scalar) => seconds.has(decompose([scalar], unicode)[0]) || !isComposed(scalar, unicode),
  );
  return new Set([...seconds, ...composites]);
}

function compositions(unicode: Unicode): Mapping {
  const byStarter: Mapping = {};
  for (const [pair, composite] of unicode.compositions) {
    const [first, second] = pair.split(',').map(Number);
    byStarter[first] = [...(byStarter[first] ?? []), second, composite];
  }
  return byStarter;
}
