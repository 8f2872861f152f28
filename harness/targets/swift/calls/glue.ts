/** The few lines that join a team's code to our adapter. They leave each line of theirs at its number. */
import { type Call, isHeldToContract, SHAPES } from '../../../operations/call.ts';
import type { Layout } from '../project.ts';
import type { Sources } from '../sources.ts';

export const DEFAULT_CALL = 'distance(a, b)';

/** The names of the functions that an expression calls. */
export const namesCalledIn = (expression: string): string[] => expression.match(/\w+(?=\()/g) ?? [];

/** A file of ours in their module. It imports nothing, and sees nothing that is private. */
const CALLS_FILE = 'EditParityCalls.swift';

export const OUR_LINES = '#sourceLocation(file: "edit-parity-glue", line: 1)';

const TYPES: Record<string, string> = { max: 'Swift.Int', candidates: '[Swift.String]' };

/** Where a call is evaluated. */
export interface Site {
  /** The unit whose private names it sees. */
  file?: string;
  /** The type whose private members it sees. */
  scope?: string;
  /** The module in which to look for its function. */
  qualifier?: string;
}

export interface Placed extends Call, Site {
  expression: string;
  /** The shipped library's driver answers in its place, with every other operation that it has. */
  isDriven?: boolean;
}

const DRIVER = `@MainActor public func _editParityDriver()
  -> ([Swift.String], @MainActor ([Swift.UnsafeBufferPointer<Swift.UInt8>]) -> Swift.String) {
  (EditParityDriver.operations, { EditParityDriver.answer(EditParityDriver.Request(fields: $0)) })
}`;

/** Defined in a build that has the compiler's profile counters. */
export const HAS_COUNTERS = 'EDIT_PARITY_COUNTERS';

const WATCH_COUNTERS = `#if ${HAS_COUNTERS}
@_silgen_name("__llvm_profile_begin_counters") func _editParityCountersStart() -> Swift.UnsafePointer<Swift.UInt64>
@_silgen_name("__llvm_profile_end_counters") func _editParityCountersEnd() -> Swift.UnsafePointer<Swift.UInt64>
EditParityAdapter.watchCounters(from: _editParityCountersStart(), to: _editParityCountersEnd())
#endif
`;

/** The file name under which the compiler reports errors in a call. */
export const callFile = (index: number) => `edit-parity-call-${index}`;

export function withCalls(sources: Sources, added: Sources, calls: Placed[]): Layout {
  const layout = { sources: { ...sources }, added: { ...added, [CALLS_FILE]: '' } as Sources };
  for (const [index, call] of calls.entries()) {
    const [files, name] = call.file ? [layout.sources, call.file] : [layout.added, CALLS_FILE];
    files[name] = `${files[name] ?? ''}\n${OUR_LINES}\n${call.isDriven ? DRIVER : entryPoint(call, index)}\n`;
  }
  const list = calls.flatMap(({ operation, shape, isDriven }, index) =>
    isDriven
      ? []
      : `(${literal(operation)}, .${operation === 'distance' ? operation : shape}(_editParityCall${index}))`,
  );
  const driver = list.length < calls.length ? '_editParityDriver()' : 'nil';
  const watch = calls.some((call) => isHeldToContract(call) && !call.isDriven) ? WATCH_COUNTERS : '';
  return {
    ...layout,
    serve: `${watch}await EditParityAdapter.serve([${list.join(', ')}], driver: ${driver})`,
  };
}

function entryPoint({ operation, shape, expression, scope, qualifier }: Placed, index: number): string {
  const parameters = SHAPES[shape].map((name) => `_ ${name}: ${TYPES[name] ?? 'Swift.String'}`);
  const signature = `func _editParityCall${index}(${parameters.join(', ')}) async throws -> Any`;
  const ofCall = `#sourceLocation(file: "${callFile(index)}", line: 1)`;
  // With nothing to try or await there would be a warning, which a package may count as an error.
  const body = `{
  @MainActor func _editParityValue<Value>(_ value: Value) async throws -> Value { value }
  func _editParityInteger<Number: Swift.BinaryInteger>(_ number: Number?) -> Any { number.map { $0 as Any } ?? number as Any }
${ofCall}
  let _editParityResult = try await _editParityValue(${qualifier ? `${qualifier}.` : ''}${expression}
  )
  return ${operation === 'distance' ? '_editParityInteger(_editParityResult)' : '_editParityResult as Any'}
${OUR_LINES}
}`;
  if (!scope) return `@MainActor public ${signature} ${body}`;
  return `${ofCall}
extension ${scope === 'Array' ? 'Array where Element == Swift.Character' : scope} { @MainActor fileprivate static ${signature} ${body} }
${ofCall}
@MainActor public ${signature} { try await ${instanceOf(scope, expression)}._editParityCall${index}(${SHAPES[shape].join(', ')}) }
${OUR_LINES}`;
}

/** A static function is called on a concrete type. A generic one takes its arguments from the call. */
function instanceOf(scope: string, expression: string): string {
  if (scope === 'StringProtocol') return 'Swift.String';
  if (/^(Array|Sequence|(RandomAccess|Bidirectional|Mutable|RangeReplaceable)?Collection)$/.test(scope))
    return '[Swift.Character]';
  const written = expression.split(`${scope.split('.').at(-1)}<`)[1];
  return scope + (written ? `<${/^.*?>(?=[.(])/.exec(written)?.[0] ?? '>'}` : '');
}

const literal = (text: string) =>
  `"${text.replace(/[^\w -]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)}"`;
