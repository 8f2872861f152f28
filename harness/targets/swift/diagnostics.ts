import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Location, Problem } from '../../problem.ts';
import { locationIn, type Unit, unitNamed } from './project.ts';

export interface CompileError {
  name: string;
  line: number;
  message: string;
}

const MOST_PROBLEMS = 20;

/** The compiler's own form, and that of Swift Build. */
const FORMS = [
  /^(?<severity>error|note): (?<name>\S.*?):(?<line>\d+):\d+:? (?<message>.*)/,
  /^(?<name>\S.*?):(?<line>\d+):\d+: (?<severity>error|note): (?<message>.*)/,
];

export function parseErrors(output: string): CompileError[] {
  const diagnostics = stripVTControlCharacters(output)
    .split(/\r?\n/)
    .map((line) => FORMS.map((form) => form.exec(line)?.groups).find(Boolean))
    .filter((groups) => groups !== undefined);
  return diagnostics.flatMap((error, index) => {
    if (error.severity !== 'error') return [];
    // A brace that is never closed is missed only after our glue, and a note says where it opened.
    const note = diagnostics[index + 1];
    const { name, line } = /^to match this opening|^comment started here/.test(note?.message) ? note : error;
    return { name, line: Number(line), message: error.message.replace(/ \[#\w+\]$/, '') };
  });
}

/** Those of the errors that are in the team's files. */
export function problemsIn(errors: CompileError[], units: Unit[]): Problem[] {
  const problems = errors.flatMap(({ name, line, message }) => {
    const unit = unitNamed(name, units);
    return unit ? [{ message, location: locationIn(unit, line) }] : [];
  });
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].slice(0, MOST_PROBLEMS);
}

/** A trap prints `Module/File.swift:12: Fatal error`. The standard library's own name no file of theirs, but a backtrace may. */
export function locateTrap(log: string, units: Unit[]): Location | undefined {
  for (const [, name, line] of [...log.matchAll(/\w(?<!\bSwift)\/([^/\n]+?):(\d+): /g)].reverse()) {
    const unit = units.find((unit) => basename(unit.name) === name);
    if (unit) return locationIn(unit, Number(line));
  }
  const [, file, line] = /^It stopped at (.+):(\d+)$/m.exec(log) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}
