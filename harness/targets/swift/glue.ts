/** The few lines that join users' code to our adapter. They leave each line of theirs at its number. */

export const DEFAULT_CALL = 'distance(a, b)';

/** The file name under which the compiler reports errors in the call. */
export const CALL_FILE = 'edit-parity-call';

const OUR_LINES = '#sourceLocation(file: "edit-parity-glue", line: 1)';

export const SERVE = 'EditParityAdapter.serve { try _editParityCall($0, $1) }';

/** How the glue is fitted. The compiler's complaints say when a first guess was wrong. */
export interface Fit {
  /** The file that the call is added to, from where it sees that file's private names. */
  caller: string;
  /** The file with top-level statements. */
  script?: string;
  onMainActor?: boolean;
}

export function withCall(source: string, call: string, { onMainActor }: Fit): string {
  return `${source}
${OUR_LINES}
${onMainActor ? '@preconcurrency @MainActor' : ''}
public func _editParityCall(_ a: Swift.String, _ b: Swift.String) throws -> Swift.String? {
  func _editParityDigits<Number: Swift.BinaryInteger>(_ number: Number?) -> Swift.String? { number?.description }
#sourceLocation(file: "${CALL_FILE}", line: 1)
  let _editParityResult = try ${call}
  return _editParityDigits(_editParityResult)
${OUR_LINES}
}
`;
}

/** The adapter goes last, since a script's globals are set up in order. */
export function asMain(script?: { name: string; source: string }): string {
  if (!script) return `import EditParityAdapterModule\n${SERVE}\n`;
  return `import EditParityAdapterModule
EditParityAdapter.printAtOnce()
#sourceLocation(file: "${script.name}", line: 1)
${script.source}
${OUR_LINES}
EditParityAdapter.printInBlocks()
${SERVE}
`;
}

/** Without what only a program's first file may have: a byte order mark, a shebang, `@main`. */
export function withoutEntryPoint(source: string): string {
  return source.replace(/^\uFEFF?(#!.*)?/, '').replace(/^([ \t]*(?:@\w+[ \t]+)*)@main\b/gm, '$1');
}
