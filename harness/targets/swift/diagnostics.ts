import { basename } from 'node:path';
import type { Location, Problem } from '../../problem.ts';
import { CALL_FILE, DEFAULT_CALL } from './glue.ts';

/** A user's file, under the name that the compiler knows it by. */
export interface Unit {
  name: string;
  path: string;
  source: string;
}

export interface Diagnostic {
  name: string;
  line: number;
  severity: string;
  message: string;
}

const MOST_PROBLEMS = 20;

export function parseDiagnostics(output: string): Diagnostic[] {
  const matches = output.matchAll(/^(\S.*?):(\d+):\d+: (error|note): (.*)$/gm);
  return [...matches].map(([, name, line, severity, message]) => ({
    name,
    line: Number(line),
    severity,
    message,
  }));
}

/** The compiler gives a name of ours in full, or after `./`. */
export const unitNamed = (name: string, units: Unit[]) =>
  units.find((unit) => `/${name}`.endsWith(`/${unit.name}`));

/** Errors in their files come first: one in the call may only follow from them. */
export function compileProblems(diagnostics: Diagnostic[], units: Unit[], call?: string): Problem[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const theirs = errors.flatMap((error) => {
    // A brace that is never closed is missed only after our glue, and a note says where it opened.
    const note = diagnostics[diagnostics.indexOf(error) + 1];
    const { name, line } = /^to match this opening|^comment started here/.test(note?.message) ? note : error;
    const unit = unitNamed(name, units);
    return unit ? [{ message: error.message, location: { file: unit.path, line } }] : [];
  });
  const distinct = [...new Map(theirs.map((problem) => [JSON.stringify(problem), problem])).values()];
  if (distinct.length > 0) return distinct.slice(0, MOST_PROBLEMS);
  const inCall = errors.find(({ name }) => name.endsWith(CALL_FILE));
  return inCall ? [{ message: describeBadCall(inCall.message, call) }] : [];
}

/** A trap prints `Module/File.swift:12: Fatal error`. The standard library's own name no file of theirs. */
export function locateTrap(log: string, units: Unit[]): Location | undefined {
  for (const [, name, line] of [...log.matchAll(/\w(?<!\bSwift)\/([^/\n]+?):(\d+): /g)].reverse()) {
    const unit = units.find((unit) => basename(unit.name) === name);
    if (unit) return { file: unit.path, line: Number(line) };
  }
  return undefined;
}

function describeBadCall(error: string, call?: string): string {
  const cause = /_editParityDigits|'Number\??'/.test(error) ? 'its result is not an integer' : error;
  if (call !== undefined) {
    return `--call '${call}' does not compile: ${cause}. It must make an integer from the Strings a and b.`;
  }
  return `Could not call ${DEFAULT_CALL}: ${cause}. Say how to call your code, as in --call 'a.levenshtein(to: b)'.`;
}
