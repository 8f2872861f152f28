import type { Call } from '../../operations/call.ts';
import { CannotCheck, type Problem } from '../../problem.ts';
import { type Binding, bindingsOf } from './calls/bind.ts';
import { DEFAULT_CALL } from './calls/glue.ts';
import { syntaxProblems } from './inquiries.ts';
import { skippedBranches } from './platform.ts';
import { locationIn, type Project, type Unit } from './project.ts';
import { isCurrent, libraryIn, standsFor } from './shipped.ts';
import { type Branch, lineAt } from './syntax/directives.ts';
import { type Declaration, outlineOf, withMembers } from './syntax/outline.ts';
import { isGarbled } from './syntax/parse.ts';
import type { Toolchain } from './toolchain.ts';

/** What is known of a team's code before it is built. */
export interface Reading {
  project: Project;
  skipped: Branch[];
  outline: Declaration[];
  /** All that the checked module declares, members too. */
  own: Declaration[];
  /** The files of the shipped library. */
  library: Unit[];
  /** For each call, the places to try it from. */
  choices: Binding[][];
}

export async function read(toolchain: Toolchain, project: Project, calls: Call[]): Promise<Reading> {
  const skipped = await skippedBranches(toolchain, project);
  const outline = await outlineOf(project.units, skipped);
  const checked = new Set(project.checked);
  const own = withMembers(outline.filter(({ unit }) => checked.has(unit)));
  const library = libraryIn(project.units);
  const withDriver = (binding: Binding) => ({
    ...binding,
    isDriven: standsFor(library, binding) && isCurrent(library),
  });
  try {
    const choices = calls.map((call) => bindingsOf(call, own, project).map(withDriver));
    return { project, skipped, outline, own, library, choices };
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    // A stray brace can hide a function.
    const doubtful =
      project.checked.length === 1
        ? project.checked
        : own.filter(({ node, parent }) => !parent && isGarbled(node)).map(({ unit }) => unit);
    const problems = await syntaxProblems(toolchain, [...new Set(doubtful)]);
    throw new CannotCheck(
      problems.length > 0 ? problems : [...error.problems, ...uncompiled(DEFAULT_CALL, skipped)],
    );
  }
}

/** Where a function that this expression calls is declared only for another platform. */
export function uncompiled(expression: string, skipped: Branch[]): Problem[] {
  const names: string[] = expression.match(/\w+(?=\()/g) ?? [];
  return skipped.flatMap(({ unit, start, end }) =>
    [...unit.source.slice(start, end).matchAll(/\bfunc\s+(\w+)/g)]
      .filter(([, name]) => names.includes(name))
      .map(({ 1: name, index }) => ({
        message: `This ${name} is in an #if branch that is not compiled here. --host builds on a Mac, for macOS.`,
        location: locationIn(unit, lineAt(unit.source, start + index)),
      })),
  );
}
