export const PROGRAM_HELP = `
Examples:
  edit-parity compare --swift ios/Shop --call 'fold(text)' --ts web/fuzzy.ts --ts-call 'fold(text)'
  edit-parity check --swift Sources/Fuzzy.swift --ts web/fuzzy.ts
  edit-parity explain kitten sitting
  edit-parity init --swift Sources/Fuzzy.swift

Exit status: 0 conforms, 1 does not, 2 could not be checked.`;

/** The suites are loaded only if this help may be shown. */
export async function checkHelp(args: string[]): Promise<string> {
  const mayShow = args.includes('check') && args.some((arg) => ['help', '--help', '-h'].includes(arg));
  if (!mayShow) return '';
  const { suiteNames } = await import('../cases/index.ts');
  return `\nSuites:\n  ${suiteNames.join(', ')}\n${CHECK_HELP}`;
}

const CHECK_HELP = `
Without --swift, --ts or --command, this checks what \`edit-parity init\` recorded in
the repository or, where there is no spec folder, the shipped libraries.

Examples:
  edit-parity check --swift Fuzzy.swift --call 'a.levenshtein(to: b)' --no-limits
  edit-parity check --swift Sources/Fuzzy --error tooLong=inputLimit --html report.html
  edit-parity check --ts web/fuzzy.ts#editDistance --suite fixtures

Exit status: 0 conforms, 1 does not, 2 could not be checked.`;

export const COMPARE_HELP = `
The first target is the reference. Each call uses the same names: a and b; a, b and max; text; or query and
candidates. Without --swift, --ts or --command, this runs the comparisons in the settings.

Example:
  edit-parity compare --ts web/fuzzy.ts --ts-call 'isMatch(a, b)' \\
    --swift ios/Shop --call 'FuzzyMatcher().isMatch(a, b)' --data products.csv#name --queries queries.log

Exit status: 0 they agree, 1 they do not, 2 they could not be compared.`;

export const EXPLAIN_HELP = String.raw`
In A and B, \u{E9} is a code point, \\ a backslash, and \257{ab} is "ab" 257 times.
Put -- before a text that starts with a dash.

Example:
  edit-parity explain '\u{E9}' 'e\u{301}' --swift Sources/Fuzzy.swift

Exit status: 0 every target agrees with the contract, 1 one does not, 2 could not be checked.`;
