/** The few lines that join a team's code to our adapter. They leave each line of theirs at its number. */
import { type Call, SHAPES } from '../../../operations/call.ts';
import type { Layout } from '../project.ts';
import type { Sources } from '../sources.ts';

export const DEFAULT_CALL = 'distance(a, b)';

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

type Placed = Call & Site & { expression: string };

/** The file name under which the compiler reports errors in a call. */
export const callFile = (index: number) => `edit-parity-call-${index}`;

export function withCalls(sources: Sources, calls: Placed[]): Layout {
  const layout = { sources: { ...sources }, added: { [CALLS_FILE]: '' } as Sources };
  for (const [index, call] of calls.entries()) {
    const [files, name] = call.file ? [layout.sources, call.file] : [layout.added, CALLS_FILE];
    files[name] = `${files[name] ?? ''}\n${OUR_LINES}\n${entryPoint(call, index)}\n`;
  }
  const list = calls.map(
    ({ operation, shape }, index) =>
      `(${literal(operation)}, .${operation === 'distance' ? operation : shape}(_editParityCall${index}))`,
  );
  return { ...layout, serve: `await EditParityAdapter.serve([${list.join(', ')}])` };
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
  // A generic type can be named only with its arguments, which the call has.
  const generics =
    new RegExp(`\\b${scope.split('.').at(-1)?.replace(/\W/g, '.')}(<.*?>)[.(]`).exec(expression)?.[1] ?? '';
  return `${ofCall}
extension ${scope} { @MainActor fileprivate static ${signature} ${body} }
${ofCall}
@MainActor public ${signature} { try await ${scope}${generics}._editParityCall${index}(${SHAPES[shape].join(', ')}) }
${OUR_LINES}`;
}

const literal = (text: string) =>
  `"${text.replace(/[^\w -]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)}"`;
